// What the parts of the lexer share. Nothing outside this folder needs it.
#pragma once

#include "spell/syntax/language.h"
#include "spell/syntax/lexer_state.h"
#include "spell/syntax/span.h"
#include "spell/syntax/syntax_tables.h"
#include "support/assert.h"

#include <utility>
#include <vector>

namespace spelld::spell {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// What encloses a piece of text, and so decides how a character must be escaped in it.
struct Quoting {
  /// The kind of string; null outside one, and in a string that has no delimiters.
  const Region *region = nullptr;
  /// The first byte of what ends the string or the attribute's value; otherwise 0.
  char closer = 0;
  /// In HTML, XML and JSX, where `&` and `<` are written as entities.
  bool isMarkup = false;
  /// In a notebook, where all of this lies inside a JSON string.
  bool isInJson = false;
};

/// The line that is being lexed. Positions count from its start.
struct Line {
  /// Without the line end.
  std::string_view text;
  /// The same bytes, followed by a line end and at least 15 more readable bytes. That lets
  /// searches read 16 bytes at once, and stop at the line end without a bounds check.
  const char *padded;
  /// Where the line starts in the whole text.
  uint32_t offset;
  LexerState &state;
  std::vector<Span> &spans;
  /// The line before ended inside a word, and this line has no span yet.
  bool startsMidWord = false;
  bool hasText = false;
  /// See `LexedLine::inDoubt`.
  bool inDoubt = false;
  /// `quotingAt` sets this position, and reads the answer from `quoting`.
  size_t quotingWantedAt = std::string_view::npos;
  Quoting quoting{};

  void doubtIf(bool isUnmodelled) { inDoubt |= isUnmodelled; }

  /// Notes how the text from `begin` to `end` is quoted.
  void noteQuoting(size_t begin, size_t end, const Quoting &found) {
    if (begin <= quotingWantedAt && quotingWantedAt < end)
      quoting = found;
  }

  [[gnu::always_inline]] void addName(size_t begin, size_t end, bool declared) {
    SPELLD_ASSERT(begin < end && end <= text.size());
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
    SPELLD_ASSERT(end <= text.size());
    spans.emplace_back() = {.begin = static_cast<uint32_t>(offset + begin),
                            .end = static_cast<uint32_t>(offset + end),
                            .context = context,
                            .code = code,
                            .escapes = escapes,
                            .startsMidWord = std::exchange(startsMidWord, false)};
    hasText = true;
  }
};

/// The counters in the state are single bytes, which stop at 255.
constexpr uint8_t saturated(size_t count) { return std::min<size_t>(count, UINT8_MAX); }

/// Lexes the line that starts at `lineBegin`, to find how the text at `offset` in it is quoted.
Quoting quotingAt(const Language &language, std::string_view text, uint32_t lineBegin,
                  uint32_t offset, LexerState state);

/// Lexes the line from `begin` on as source code.
void lexCode(const SyntaxTables &syntax, Line &line, size_t begin = 0);

/// Lexes a line of HTML or XML.
void lexMarkup(const SyntaxTables &syntax, Line &line);

/// Lexes a line of any other format.
void lexDocument(const SyntaxTables &syntax, Line &line);

} // namespace spelld::spell
