// A name that the project does not declare is usually a library's, and is right however it is
// spelled. It is a mistake only if the project has the name that was meant. So the judge starts
// from a word that looks like a slip, corrects it, and looks for the corrected name.
//
// The index knows the names that are declared, but not every name that is used: that would slow
// each check. What it cannot settle stays a candidate until the file's text is at hand again.
#pragma once

#include "spell/judge/verdict.h"
#include "spell/options.h"
#include "spell/scan/scan.h"

#include <optional>
#include <string_view>
#include <vector>

namespace spelld::spell {

/// Whether a word of an undeclared name is rare enough to be worth judging.
bool mayBeMistakenName(const Occurrence &occurrence, std::string_view word,
                       const ProjectView &project);

/// A finding or a candidate, if the undeclared name at `occurrence` may be a slip for another.
std::optional<Finding> mistakenNameAt(const Occurrence &occurrence, const Scan &scan,
                                      const Verdict &verdict, const ProjectView &project,
                                      const Options &options);

/// Appends a candidate for each documented parameter with a word that no identifier has.
void addParameterCandidates(const Scan &scan, const ProjectView &project,
                            std::vector<Finding> &findings);

/// Turns each candidate among the sorted `findings` into a finding, or removes it.
void settleCandidates(std::string_view text, std::vector<Finding> &findings);

} // namespace spelld::spell
