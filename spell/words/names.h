#pragma once

#include "spell/words/word.h"

#include <string_view>
#include <vector>

namespace spelld::spell {

/// Appends the words of the name from `begin` to `end`: `parseURLs_v2`, `doesn't`.
void splitName(std::string_view file, size_t begin, size_t end, std::vector<Word> &words);

} // namespace spelld::spell
