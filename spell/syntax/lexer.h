#pragma once

#include "spell/syntax/language.h"
#include "spell/syntax/lexer_state.h"
#include "spell/syntax/span.h"

#include <string_view>
#include <vector>

namespace spelld::spell {

struct LexedLine {
  uint32_t next; ///< Where the next line starts.
  bool hasText;  ///< Whether it has any other span than identifiers.
};

/// Appends the spans of the line that starts at `lineBegin`, in order. Lines end in LF, CRLF or CR.
/// Depends on nothing outside the line, and never fails.
LexedLine lexLine(const Language &language, std::string_view text, uint32_t lineBegin,
                  LexerState &state, std::vector<Span> &spans);

} // namespace spelld::spell
