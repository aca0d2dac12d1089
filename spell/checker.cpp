#include "spell/checker.h"

#include "spell/ignore/directives.h"
#include "spell/judge/explain.h"
#include "spell/judge/report.h"
#include "spell/scan/scanner.h"

#include <deque>
#include <mutex>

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

/// Answers that threads share. Two may work out the same one, so that neither has to wait.
template <typename Answer> class SharedAnswers {
public:
  template <typename Compute> const Answer &get(const std::string &word, Compute compute) {
    const uint64_t key = hashExactly(word);
    std::unique_lock lock(mutex_);
    if (const Answer *known = byWord_.get(key))
      return *known;
    lock.unlock();
    Answer answer = compute();
    lock.lock();
    return *(byWord_[key] = &answers_.emplace_back(std::move(answer)));
  }

private:
  std::mutex mutex_;
  std::deque<Answer> answers_;
  KeyedTable<const Answer *> byWord_;
};

} // namespace

ScannedFile scanFile(std::string_view text, const Language &language, const Options &options) {
  return scanAll(text, language, &options);
}

Summary summarize(std::string_view text, const Language &language) {
  return scanAll(text, language, nullptr).summary;
}

struct Checker::Memory {
  /// Those that are no likely slips have lost their corrections, which take much room.
  SharedAnswers<Verdict> verdicts;
  /// For files that cannot share those verdicts.
  SharedAnswers<Study> studies;
};

Checker::Checker(const Vocabulary &project)
    : project_(project), memory_(std::make_unique<Memory>()) {}

Checker::~Checker() = default;

std::vector<Finding> Checker::judge(const Scan &scan, const Options &options,
                                    std::string_view uncounted) const {
  Vocabulary own;
  own.add(uncounted);
  ProjectView project{project_, uncounted.empty() ? nullptr : &own};
  std::deque<Verdict> unshared;
  auto verdictOn = [&](const std::string &word) -> const Verdict & {
    if (!uncounted.empty() || options.strict)
      return unshared.emplace_back(
          judgeWord(memory_->studies.get(word, [&] { return Study(word); }), project));
    return memory_->verdicts.get(word, [&] {
      project_.prefetchSuspect(suspectKey(word));
      Verdict verdict = judgeWord(Study(word), project);
      if (!verdict.couldBeLikelySlip())
        verdict.corrections = std::vector<Correction>();
      return verdict;
    });
  };

  for (const Place &place : scan.places)
    project_.prefetchName(place.nameKey);
  std::vector<Finding> findings = scan.settled;
  std::vector<const Verdict *> verdicts(scan.words.size());
  for (const Place &place : scan.places) {
    const std::string &word = scan.words[place.word];
    const Verdict *&verdict = verdicts[place.word];
    // A word that stands only in other people's names is never judged.
    if (!verdict && isSomeoneElsesName(place, project))
      continue;
    if (!verdict)
      verdict = &verdictOn(word);
    if (auto finding = reportPlace(place, word, *verdict, project, options))
      findings.push_back(std::move(*finding));
  }
  std::ranges::stable_sort(findings, {}, &Finding::begin);
  return findings;
}

std::string Checker::explain(std::string_view word, const Options &options) const {
  return explainName(word, project_, options);
}

void removeIgnored(std::string_view text, const Options &options, std::vector<Finding> &findings) {
  std::vector<uint32_t> directives;
  findDirectives(text, directives);
  applyDirectives(text, directives, findings);
  options.patterns.apply(text, findings);
}

std::vector<Finding> checkText(std::string_view text, const Language &language,
                               const Options &options) {
  ScannedFile file = scanFile(text, language, options);
  Vocabulary project;
  project.add(file.summary);
  std::vector<Finding> findings = Checker(project).judge(file.scan, options);
  removeIgnored(text, options, findings);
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
          !(inName && raw.find_first_of(" '-.") != std::string::npos) &&
          std::ranges::count(finding.suggestions, suggestion) == 0 &&
          std::ranges::count(more, suggestion) == 0)
        more.push_back(std::move(suggestion));
    }
  }
  return more;
}

} // namespace spelld::spell
