#pragma once

#include "spell/lexicon/word_table.h"

#include <vector>

namespace spelld::spell {

/// The words worth suggesting that may be within `maxEdits` of `word`. The caller counts the edits,
/// since some are further away, and a few come twice. `word` is lower-case ASCII of at most
/// `kLongestTableWord` letters.
std::vector<WordId> similarTableWords(std::string_view word, int maxEdits);

} // namespace spelld::spell
