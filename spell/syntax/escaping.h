#pragma once

#include "spell/syntax/language.h"
#include "spell/syntax/lexer_state.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace spelld::spell {

/// How to write `replacement` in the string literal that holds `offset`: between single quotes,
/// `doesn't` becomes `doesn\'t` in Python and `doesn''t` in YAML. Gives nothing if it cannot be
/// written there, as in a raw string. Outside a string it is returned as it is.
///
/// A replacement of letters, digits, blanks and hyphens is returned at once. For any other, the
/// text is lexed up to `offset`. A caller that knows the state at the start of some line, at or
/// before `offset`, can pass the two to start there.
std::optional<std::string> escapeForString(std::string_view replacement, std::string_view text,
                                           uint32_t offset, const Language &language,
                                           uint32_t lineBegin = 0, LexerState state = {});

} // namespace spelld::spell
