#pragma once

#include "spell/syntax/span.h"
#include "spell/words/word.h"

#include <string_view>
#include <vector>

namespace spelld::spell {

/// Appends the words of `span`, in order. Passes over what is no word: URLs, e-mail addresses,
/// @handles, hashes, UUIDs, base64, numbers, escapes, placeholders and the stems that they finish,
/// documentation commands, and words that touch bytes which are not UTF-8.
void splitWords(std::string_view text, const Span &span, std::vector<Word> &words);

} // namespace spelld::spell
