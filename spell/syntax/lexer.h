// The lexer cuts a file into spans of comment, string, identifier and prose.
//
// It works a line at a time, and a small `LexerState` is all that passes from one line to the next.
// So after an edit, an editor's text is lexed again only from the changed line until the state is
// what it was before. It never fails, because half-typed code is its normal input.
#pragma once

#include "spell/syntax/language.h"
#include "spell/syntax/lexer_state.h"
#include "spell/syntax/span.h"

#include <string_view>
#include <vector>

namespace spelld::spell {

struct LexedLine {
  uint32_t next; ///< Where the next line starts.
  bool hasText;  ///< Whether it has a span that is no identifier.
  /// The lexer met something that it does not model, and guessed. From here on, what it takes for a
  /// comment may be none. This is kept out of the state, or one half-typed quote would change the
  /// state of every line below it.
  bool inDoubt;
};

/// Appends the spans of the line that starts at `lineBegin`, in order. Lines end in LF, CRLF or CR.
/// The result depends only on that line and `state`, which is updated for the next line.
LexedLine lexLine(const Language &language, std::string_view text, uint32_t lineBegin,
                  LexerState &state, std::vector<Span> &spans);

} // namespace spelld::spell
