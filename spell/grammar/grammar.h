// Mistakes that are made of correct words. docs/grammar.md describes the rules.
#pragma once

#include "spell/finding.h"
#include "spell/options.h"
#include "spell/scan/token.h"

#include <vector>

namespace spelld::spell {

/// Appends the passage's findings, none of which overlaps another, an untrusted word, or a finding
/// of this passage at the end of `findings`. Reads only the passage's own lines, and allocates only
/// for a finding.
void checkGrammar(std::string_view text, Passage passage, const Options &options,
                  bool allowsUnseenFixes, std::vector<Finding> &findings);

} // namespace spelld::spell
