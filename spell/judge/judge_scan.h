#pragma once

#include "spell/judge/verdict_cache.h"
#include "spell/options.h"
#include "spell/scan/scan.h"

#include <vector>

namespace spelld::spell {

/// The verdict on each of a scan's words, or null where none has been needed yet. A caller that
/// judges the same scan again keeps this, and so saves looking the words up.
using ScanVerdicts = std::vector<const Verdict *>;

/// Whether a word may be reported even if it is no likely slip.
inline bool reportsUnknownWords(const Options &options) {
  return options.strict || !options.textDictionaries.empty();
}

/// Appends all the findings of a scan, in no particular order. `options` are those of the scan.
/// `language` is the tally of the whole file, of which the scan may cover only a part.
void judgeScan(const Scan &scan, const LanguageTally &language, const Options &options,
               const ProjectView &project, VerdictCache &cache, ScanVerdicts &verdicts,
               std::vector<Finding> &findings);

} // namespace spelld::spell
