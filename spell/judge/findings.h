// From the verdict on a word to the finding, if any, at one of its occurrences.
#pragma once

#include "spell/judge/verdict.h"
#include "spell/options.h"
#include "spell/scan/scan.h"

#include <optional>

namespace spelld::spell {

std::optional<Finding> findingAt(const Occurrence &occurrence, std::string_view word,
                                 const Verdict &verdict, const Options &options);

/// Ranks the corrections again, now with the words beside the occurrence. Returns the chance that
/// the first is right.
float rankAt(const Occurrence &occurrence, std::vector<Correction> &corrections,
             const Weights &weights);

/// A short word in capitals is taken for an acronym, unless it only has a known word's letters in
/// the wrong order, as `TOOD` has.
bool isAcronym(Casing casing, size_t length, const Correction &best);

/// Whether the name at this occurrence is one that the project's code uses but never
/// declares, and so cannot change.
bool isExternalName(const Occurrence &occurrence, const ProjectView &project);

} // namespace spelld::spell
