// From the verdict on a word to the finding, if any, at one of its places.
#pragma once

#include "spell/judge/verdict.h"
#include "spell/options.h"
#include "spell/scan/scan.h"

#include <optional>

namespace spelld::spell {

/// Whether words that are no likely slips can give findings too.
bool reportsUnknownWords(const Options &options);

std::optional<Finding> reportPlace(const Place &place, std::string_view word,
                                   const Verdict &verdict, const ProjectView &project,
                                   const Options &options);

/// Ranks with the words beside the place, and returns the chance that the first is right.
float rankAt(const Place &place, std::vector<Correction> &corrections, const Weights &weights);

/// Any few capitals are some field's acronym, unless they are a word's letters mixed up: `TOOD`.
bool isAcronym(Casing casing, size_t length, const Correction &best);

/// Whether the name at this place is one that the project uses but cannot change.
bool isSomeoneElsesName(const Place &place, const ProjectView &project);

} // namespace spelld::spell
