#pragma once

#include "spell/finding.h"
#include "spell/syntax/language.h"
#include "spell/syntax/lexer_state.h"

#include <functional>
#include <span>
#include <string_view>

namespace spelld::spell {

/// The start of a line, and the lexer's state there.
struct LineState {
  uint32_t begin = 0;
  LexerState state;
};

/// Writes each suggestion as the string literal around its finding needs it, so that every front
/// end can insert it as it is. Drops one that cannot be written there. `lineAt` gives the line that
/// holds an offset, and is asked only about the few findings that need it, in order.
void escapeSuggestions(std::span<Finding> findings, std::string_view text, const Language &language,
                       const std::function<LineState(uint32_t offset)> &lineAt);
/// The same for sorted findings, lexing the text from its start as far as is needed.
void escapeSuggestions(std::span<Finding> findings, std::string_view text,
                       const Language &language);

} // namespace spelld::spell
