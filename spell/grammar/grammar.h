// Mistakes that are made of correct words. docs/grammar.md describes the rules.
#pragma once

#include "spell/finding.h"
#include "spell/options.h"
#include "spell/scan/token.h"

#include <vector>

namespace spelld::spell {

/// Appends the findings of some passages of text. None overlaps another, an untrusted word, or a
/// finding of the same passage at the end of `findings`. Reads only the passages' own lines.
void checkGrammar(std::string_view text, Passages passages, const Options &options,
                  bool allowsUnseenFixes, std::vector<Finding> &findings);

} // namespace spelld::spell
