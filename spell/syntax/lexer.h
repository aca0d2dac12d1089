#pragma once

#include "spell/syntax/language.h"
#include "spell/syntax/lexer_state.h"
#include "spell/syntax/span.h"

#include <string_view>
#include <vector>

namespace spelld::spell {

/// Appends the spans of the line that starts at `lineBegin`, in order, and returns where the next
/// line starts. Lines end in LF, CRLF or CR. Reads nothing outside the line, and never fails.
uint32_t lexLine(const Language &language, std::string_view text, uint32_t lineBegin,
                 LexerState &state, std::vector<Span> &spans);

} // namespace spelld::spell
