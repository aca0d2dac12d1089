#pragma once

#include "spell/words/splitter.h"

namespace spelld::spell {

/// Appends the words of the name from `begin` to the end of `text`: `parseURLs_v2`, `doesn't`.
void splitName(std::string_view text, size_t begin, std::vector<Word> &words);

} // namespace spelld::spell
