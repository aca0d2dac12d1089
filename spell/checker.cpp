#include "spell/checker.h"

#include "spell/explain.h"
#include "spell/ignore/directives.h"
#include "spell/judge/findings.h"
#include "spell/judge/judge_scan.h"
#include "spell/judge/known_jargon.h"
#include "spell/judge/mistaken_names.h"
#include "spell/safety/escaped_suggestions.h"
#include "spell/scanner.h"
#include "spell/words/splitter.h"

#include <algorithm>

namespace spelld::spell {
namespace {

ScannedFile scanAll(std::string_view text, const Language &language, const Options *options) {
  Scanner scanner(text, language, options);
  for (uint32_t at = 0; at < text.size();)
    at = scanner.scanLine(at);
  return scanner.finish();
}

/// How many bytes two words have in common at their starts and at their ends.
size_t sharedEnds(std::string_view first, std::string_view second) {
  size_t start = std::ranges::mismatch(first, second).in1 - first.begin();
  auto end =
      std::mismatch(first.rbegin(), first.rend() - start, second.rbegin(), second.rend() - start);
  return start + (end.first - first.rbegin());
}

} // namespace

ScannedFile scanFile(std::string_view text, const Language &language, const Options &options) {
  return scanAll(text, language, &options);
}

Summary summarize(std::string_view text, const Language &language) {
  return scanAll(text, language, nullptr).summary;
}

struct Checker::Caches {
  explicit Caches(std::string_view knownJargon) : jargon(knownJargon) {}

  KnownJargon jargon;
  VerdictCache defaultLevel{/*strict=*/false};
  VerdictCache strictLevel{/*strict=*/true};
  /// For the files that the project lacks, each of which needs verdicts of its own.
  Memo<WordAnalysis> analyses;
};

Checker::Checker(const Vocabulary &project, const Vocabulary *discounted,
                 std::string_view knownJargon)
    : project_(project), discounted_(discounted), caches_(std::make_unique<Caches>(knownJargon)) {}

Checker::~Checker() = default;

std::vector<Finding> Checker::judge(const Scan &scan, const Options &options,
                                    std::string_view uncounted) const {
  std::vector<Finding> findings;
  ScanVerdicts verdicts(scan.words.size());
  if (uncounted.empty()) {
    VerdictCache &shared = options.strict ? caches_->strictLevel : caches_->defaultLevel;
    const ProjectView project{project_, nullptr, discounted_};
    static const Verdict kJargon;
    if (!reportsUnknownWords(options))
      for (size_t word = 0; word < scan.words.size(); ++word)
        if (caches_->jargon.holds(scan.words[word], project))
          verdicts[word] = &kJargon;
    judgeScan(scan, scan.language, options, project, shared, verdicts, findings);
  } else {
    Vocabulary own;
    own.add(uncounted);
    VerdictCache unshared(options.strict, &caches_->analyses);
    judgeScan(scan, scan.language, options, {project_, &own, discounted_}, unshared, verdicts,
              findings);
  }
  std::ranges::stable_sort(findings, {}, &Finding::begin);
  return findings;
}

std::vector<Finding> Checker::judgeFileName(std::string_view name, const Options &options) const {
  std::string identifier(name.substr(0, name.rfind('.') == 0 ? name.size() : name.rfind('.')));
  std::ranges::replace_if(
      identifier, [](char byte) { return byte == '-' || byte == '.' || byte == ' '; }, '_');
  std::vector<Word> words;
  splitWords(identifier,
             {.end = static_cast<uint32_t>(identifier.size()), .context = Context::Identifier},
             words);
  // Nearly every name is made of known words and short abbreviations, and needs no scan.
  if (std::ranges::all_of(words, [&](const Word &word) {
        constexpr size_t kLongestAbbreviation = 4;
        const std::string_view written = name.substr(word.begin, word.end - word.begin);
        return written.size() <= kLongestAbbreviation || !isAscii(written) ||
               isTrusted(findWord(written));
      }))
    return {};

  Scanner scanner(identifier, languageOf("a.txt", ""), &options);
  scanner.scanAsName();
  const ScannedFile scanned = scanner.finish();
  std::vector<Finding> findings;
  for (const Occurrence &occurrence : scanned.scan.occurrences) {
    const std::string &word = scanned.scan.words[occurrence.word];
    std::optional<Finding> finding;
    if (project_.countOf(suspectKey(word)) > 0) {
      VerdictCache &shared = options.strict ? caches_->strictLevel : caches_->defaultLevel;
      finding = findingAt(occurrence, word,
                          shared.verdictOn(word, {project_, nullptr, discounted_}), options);
    } else {
      Vocabulary own;
      own.add(scanned.summary);
      VerdictCache unshared(options.strict, &caches_->analyses);
      finding = findingAt(occurrence, word, unshared.verdictOn(word, {project_, &own}), options);
    }
    if (finding && finding->confidence != Confidence::Possible && !finding->suggestions.empty() &&
        !options.words.accepts(word, name))
      findings.push_back(std::move(*finding));
  }
  options.patterns.apply(name, findings);
  return findings;
}

std::string Checker::knownJargon() const {
  const ProjectView project{project_, nullptr, discounted_};
  ByteWriter writer;
  caches_->jargon.writeConfirmed(writer);
  caches_->defaultLevel.forEach([&](const std::string &word, const Verdict &verdict) {
    KnownJargon::write(word, verdict, project, writer);
  });
  return std::move(writer.bytes);
}

std::string Checker::explain(std::string_view word, const Options &options) const {
  return explainName(word, project_, options);
}

void finishFindings(std::string_view text, const Language &language, const Options &options,
                    std::vector<Finding> &findings) {
  settleCandidates(text, findings);
  std::vector<uint32_t> directives;
  if (options.obeysDirectives)
    findDirectives(text, directives);
  applyDirectives(text, directives, findings);
  options.patterns.apply(text, findings);
  escapeSuggestions(findings, text, language);
}

std::vector<Finding> checkText(std::string_view text, const Language &language,
                               const Options &options) {
  ScannedFile file = scanFile(text, language, options);
  Vocabulary project;
  project.add(file.summary);
  std::vector<Finding> findings = Checker(project).judge(file.scan, options);
  finishFindings(text, language, options, findings);
  return findings;
}

std::vector<std::string> moreSuggestions(const Finding &finding, std::string_view text,
                                         const Options &options,
                                         const HunspellDictionary *english) {
  constexpr size_t kMostFromOneDictionary = 4;
  bool inCode = finding.context == Context::Identifier;
  std::vector<const HunspellDictionary *> dictionaries;
  for (const auto &dictionary : inCode ? options.identifierDictionaries : options.textDictionaries)
    dictionaries.push_back(dictionary.get());
  if (english)
    dictionaries.push_back(english);

  std::string word = normalized(finding.textIn(text));
  bool inName = inCode || finding.nameIn(text) != finding.textIn(text);
  // These suggestions are not escaped, so none may hold a quote that could end a string.
  const char *unfitBytes = inName ? " '-." : finding.context == Context::String ? "'" : "";
  // Every dictionary suggests something, but that of the word's own language comes nearest.
  std::ranges::stable_sort(dictionaries, std::greater(), [&](const HunspellDictionary *dictionary) {
    size_t best = 0;
    for (const std::string &suggestion : dictionary->suggest(word))
      best = std::max(best, sharedEnds(word, suggestion));
    return best;
  });
  std::vector<std::string> more;
  for (const HunspellDictionary *dictionary : dictionaries) {
    size_t limit = more.size() + kMostFromOneDictionary;
    for (const std::string &raw : dictionary->suggest(word)) {
      std::string suggestion = withCasing(raw, casingOf(word));
      if (more.size() < limit && !holdsOffensiveWord(raw) &&
          raw.find_first_of(unfitBytes) == std::string::npos &&
          std::ranges::count(finding.suggestions, suggestion) == 0 &&
          std::ranges::count(more, suggestion) == 0)
        more.push_back(std::move(suggestion));
    }
  }
  return more;
}

} // namespace spelld::spell
