#include "spell/judge/judge_scan.h"

#include "spell/judge/findings.h"
#include "spell/judge/mistaken_names.h"
#include "support/assert.h"

#include <algorithm>

namespace spelld::spell {

void judgeScan(const Scan &scan, const LanguageTally &language, const Options &options,
               const ProjectView &project, VerdictCache &cache, ScanVerdicts &verdicts,
               std::vector<Finding> &findings) {
  SPELLD_ASSERT(verdicts.size() == scan.words.size());
  findings.insert(findings.end(), scan.findings.begin(), scan.findings.end());

  const auto isKnownToBeFine = [&](const Verdict *verdict) {
    return verdict && !verdict->couldBeLikelySlip() && !reportsUnknownWords(options);
  };
  if (std::ranges::all_of(verdicts, isKnownToBeFine)) {
    addParameterCandidates(scan, project, findings);
    return;
  }
  const bool isForeignFile = language.isAnotherLanguage();
  for (Occurrence occurrence : scan.occurrences) {
    occurrence.foreign |= isForeignFile && occurrence.plain && !occurrence.amongEnglish;
    const std::string &word = scan.words[occurrence.word];
    const Verdict *&verdict = verdicts[occurrence.word];
    if (isKnownToBeFine(verdict))
      continue;
    // Judging is the slow part, so a word that stands only in external names is seldom judged.
    const bool isExternal = isExternalName(occurrence, project);
    if (isExternal && !mayBeMistakenName(occurrence, word, project))
      continue;
    if (!verdict)
      verdict = &cache.verdictOn(word, project);
    if (isKnownToBeFine(verdict))
      continue;
    if (std::optional<Finding> finding =
            isExternal ? mistakenNameAt(occurrence, scan, *verdict, project, options)
                       : findingAt(occurrence, word, *verdict, options))
      findings.push_back(std::move(*finding));
  }
  // These come last, so that a stable sort puts each after any other finding at its word.
  addParameterCandidates(scan, project, findings);
}

} // namespace spelld::spell
