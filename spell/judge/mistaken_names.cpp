#include "spell/judge/mistaken_names.h"

#include "spell/judge/findings.h"
#include "spell/scan/documentation.h"

#include <algorithm>
#include <ranges>

namespace spelld::spell {
namespace {

/// The word of an undeclared name is rare up to this many uses in the project.
constexpr int kMostUsesOfSlip = 2;
/// A name that nothing declares is established from this many uses.
constexpr int kFewestUsesOfMeantName = 2;

bool isCandidate(const Finding &finding) {
  return finding.meansOtherName && finding.confidence == Confidence::Possible;
}

std::string_view undeclaredNameAt(const Occurrence &occurrence, const Scan &scan) {
  for (const auto part : std::views::split(scan.undeclaredNames, ' '))
    if (const std::string_view name(part.begin(), part.end());
        !name.empty() && hashExactly(name) == occurrence.nameHash)
      return name;
  return {};
}

std::string correctedName(std::string_view name, const Finding &finding) {
  return std::string(name).replace(finding.begin - finding.nameBegin, finding.end - finding.begin,
                                   finding.suggestions.front());
}

/// A plain word in a comment proves nothing, so it counts only where it is marked as code.
bool isUsedOften(std::string_view text, std::string_view name) {
  const bool isPlainWord = std::ranges::all_of(
      name.substr(1), [](char letter) { return letter >= 'a' && letter <= 'z'; });
  int uses = 0;
  for (size_t at = findName(text, name); at != std::string_view::npos;
       at = findName(text, name, at + name.size())) {
    const std::string_view after = text.substr(at + name.size(), 1);
    const bool isMarked =
        (at > 0 && (text[at - 1] == '.' || text[at - 1] == '>')) || after == "(" || after == "[";
    if ((isMarked || !isPlainWord) && ++uses == kFewestUsesOfMeantName)
      return true;
  }
  return false;
}

/// Gives the candidate its suggestion, if the text has the name that was meant.
bool confirm(std::string_view text, Finding &candidate) {
  if (candidate.context == Context::Identifier)
    return isUsedOften(text, correctedName(candidate.nameIn(text), candidate));
  const std::string_view meant = parameterMeantAt(text, candidate.nameBegin, candidate.nameEnd);
  const std::string_view name = candidate.nameIn(text);
  const std::string_view before = name.substr(0, candidate.begin - candidate.nameBegin);
  const std::string_view after = name.substr(candidate.end - candidate.nameBegin);
  if (meant.size() <= before.size() + after.size() || !meant.starts_with(before) ||
      !meant.ends_with(after))
    return false;
  candidate.suggestions.emplace_back(
      meant.substr(before.size(), meant.size() - before.size() - after.size()));
  return true;
}

} // namespace

bool mayBeMistakenName(const Occurrence &occurrence, std::string_view word,
                       const ProjectView &project) {
  constexpr size_t kShortestWord = 5;
  if (occurrence.context != Context::Identifier || word.size() < kShortestWord ||
      project.countOf(suspectKey(word)) > kMostUsesOfSlip)
    return false;
  // A library's own misspelling is in steady use in other projects.
  const WordEntry &entry = entryOf(findWord(word));
  return !entry.english && entry.established <= entry.fixes;
}

std::optional<Finding> mistakenNameAt(const Occurrence &occurrence, const Scan &scan,
                                      const Verdict &verdict, const ProjectView &project,
                                      const Options &options) {
  const std::string &word = scan.words[occurrence.word];
  std::optional<Finding> finding = findingAt(occurrence, word, verdict, options);
  if (!finding || finding->confidence == Confidence::Possible)
    return std::nullopt;
  const std::string_view name = undeclaredNameAt(occurrence, scan);
  std::erase_if(finding->suggestions, [&](const std::string &suggestion) {
    return !isOneSlipApart(word, asciiLowered(suggestion));
  });
  if (name.empty() || finding->suggestions.empty())
    return std::nullopt;

  finding->meansOtherName = true;
  finding->fixableUnseen = false;
  finding->confidence = Confidence::Likely;
  const std::vector<std::string> suggestions = std::move(finding->suggestions);
  for (const std::string &suggestion : suggestions) {
    finding->suggestions = {suggestion};
    const NameUsage meant = project.usageOfName(hashExactly(correctedName(name, *finding)));
    if (meant.declared > 0 || meant.inCode > kFewestUsesOfMeantName)
      return finding;
  }
  finding->suggestions = {suggestions.front()};
  finding->confidence = Confidence::Possible;
  return finding;
}

void addParameterCandidates(const Scan &scan, const ProjectView &project,
                            std::vector<Finding> &findings) {
  for (const auto &[word, key] : scan.documentedParameters)
    if (const Usage usage = project.usageOf(key);
        usage[Use::AsIdentifier] + usage[Use::InIdentifier] == 0)
      findings.push_back({.begin = word.begin,
                          .end = word.end,
                          .nameBegin = word.nameBegin,
                          .nameEnd = word.nameEnd,
                          .confidence = Confidence::Possible,
                          .context = Context::Comment,
                          .meansOtherName = true});
}

void settleCandidates(std::string_view text, std::vector<Finding> &findings) {
  // Each candidate costs a search of the text, so their number is bounded.
  constexpr size_t kMostCandidates = 200;
  if (std::ranges::none_of(findings, isCandidate))
    return;
  std::vector<Finding> settled;
  size_t candidates = 0;
  for (Finding &finding : findings) {
    if (isCandidate(finding)) {
      if (++candidates > kMostCandidates || !confirm(text, finding))
        continue;
      finding.confidence = Confidence::Likely;
      // The word may be reported already. The signature knows best what was meant.
      if (!settled.empty() && settled.back().begin == finding.begin) {
        const Finding &other = settled.back();
        if (other.forbidden ||
            (!other.suggestions.empty() && other.confidence != Confidence::Possible &&
             other.suggestions.front() == finding.suggestions.front()))
          continue;
        settled.pop_back();
      }
    }
    settled.push_back(std::move(finding));
  }
  findings = std::move(settled);
}

} // namespace spelld::spell
