#pragma once

#include "spell/lexicon/grammar_table.h"

#include <map>
#include <string>
#include <vector>

namespace spelld::tables {

using AlternativesByTyped = std::map<spell::WordId, std::vector<spell::Alternative>>;

/// For each word that may be a slip, the likeliest words that were meant. `words` is by id, and
/// already says which words the context model knows.
AlternativesByTyped findAlternatives(std::span<const spell::WordGrammar> words,
                                     const std::string &dataFolder);

} // namespace spelld::tables
