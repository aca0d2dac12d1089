// What the parts of the lexer share. Nothing outside this folder needs it.
#pragma once

#include "spell/syntax/lexer_state.h"
#include "spell/syntax/span.h"
#include "spell/syntax/syntax_tables.h"

#include <utility>
#include <vector>

namespace spelld::spell {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// The line that is being lexed. Positions count from its start.
struct Line {
  /// Without the line end.
  std::string_view text;
  /// The same bytes, then one that is in no byte class, and then at least 15 more.
  const char *padded;
  uint32_t offset;
  LexerState &state;
  std::vector<Span> &spans;
  /// The line before ended inside a word, and no span of this one has been told yet.
  bool startsMidWord = false;
  bool hasText = false;

  [[gnu::always_inline]] void addName(size_t begin, size_t end, bool declared) {
    spans.emplace_back() = {.begin = static_cast<uint32_t>(offset + begin),
                            .end = static_cast<uint32_t>(offset + end),
                            .context = Context::Identifier,
                            .declared = declared};
    startsMidWord = false;
  }

  /// Adds nothing if the text is blank.
  void addText(size_t begin, size_t end, Context context, bool code = false, bool escapes = false) {
    if (bytes::skip(text, begin, bytes::kBlank) >= end)
      return;
    spans.emplace_back() = {.begin = static_cast<uint32_t>(offset + begin),
                            .end = static_cast<uint32_t>(offset + end),
                            .context = context,
                            .code = code,
                            .escapes = escapes,
                            .startsMidWord = std::exchange(startsMidWord, false)};
    hasText = true;
  }
};

/// For the counters in the state, which stop at their largest value.
constexpr uint8_t saturated(size_t count) { return std::min<size_t>(count, UINT8_MAX); }

/// Lexes the line from `begin` on as source code.
void lexCode(const SyntaxTables &syntax, Line &line, size_t begin = 0);

/// Lexes a line of HTML or XML.
void lexMarkup(const SyntaxTables &syntax, Line &line);

/// Lexes a line of any other format.
void lexDocument(const SyntaxTables &syntax, Line &line);

} // namespace spelld::spell
