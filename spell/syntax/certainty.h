#pragma once

#include "spell/syntax/language.h"

#include <string_view>

namespace spelld::spell {

/// Whether what the lexer takes for comments and running text in this file is known to be that.
/// False if the language allows no unseen fixes, if the lexer meets syntax that it does not model,
/// or if the program reads its own comments. Lexes the whole text again, so ask only about a file
/// that has a fix to make.
bool isLexedWithCertainty(std::string_view text, const Language &language);

} // namespace spelld::spell
