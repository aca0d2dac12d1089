#include "spell/syntax/lexer.h"

#include "spell/syntax/formats.h"
#include "spell/syntax/line.h"
#include "support/assert.h"
#include "support/byte_search.h"

#include <string>

namespace spelld::spell {
namespace {

size_t endOfLine(std::string_view text, size_t index) {
  for (; index < text.size(); index += bytes::Window::kSize)
    if (const uint64_t ends = bytes::Window(text, index).bitsOf(bytes::isLineEnd))
      return index + std::countr_zero(ends);
  return text.size();
}

[[gnu::always_inline]] inline void lexByFormat(const SyntaxTables &syntax, Line &line) {
  if (syntax.has(Syntax::Manifest))
    lexManifest(syntax, line);
  else if (syntax.format == FileFormat::Code)
    lexCode(syntax, line);
  else if (syntax.format == FileFormat::Html || syntax.format == FileFormat::Xml)
    lexMarkup(syntax, line);
  else
    lexDocument(syntax, line);
}

/// The slow way, for the lines at either end of a text. The first may hold a byte-order mark or a
/// `#!`. The last ones are too near the end for searches that read 16 bytes at once.
[[gnu::noinline]] void lexPaddedCopy(const SyntaxTables &syntax, Line &line) {
  if (!line.state.pastFirstLine && line.text.starts_with(kByteOrderMark)) {
    line.text.remove_prefix(kByteOrderMark.size());
    line.offset += kByteOrderMark.size();
  }
  std::string padded(line.text.size() + sizeof(bytes::Lanes), '\n');
  line.text.copy(padded.data(), line.text.size());
  line.padded = padded.data();
  line.text = {padded.data(), line.text.size()};
  if (!line.state.pastFirstLine && bytes::startsWithAny(line.text, {"#!/", "#! /"}))
    line.addText(2, line.text.size(), Context::Comment, /*code=*/true);
  else
    lexByFormat(syntax, line);
  line.state.pastFirstLine = true;
}

} // namespace

LexedLine lexLine(const Language &language, std::string_view text, uint32_t lineBegin,
                  LexerState &state, std::vector<Span> &spans) {
  SPELLD_ASSERT(lineBegin <= text.size());
  const size_t end = endOfLine(text, lineBegin);
  const char *start = text.data() + lineBegin;
  Line line{{start, end - lineBegin}, start, lineBegin, state, spans, state.endedMidWord};
  state.endedMidWord = false;
  if (state.pastFirstLine && end + sizeof(bytes::Lanes) <= text.size())
    lexByFormat(*language.syntax, line);
  else
    lexPaddedCopy(*language.syntax, line);
  const size_t next = std::min(end + (bytes::hasAt(text, end, "\r\n") ? 2 : 1), text.size());
  return {static_cast<uint32_t>(next), line.hasText, line.inDoubt};
}

Quoting quotingAt(const Language &language, std::string_view text, uint32_t lineBegin,
                  uint32_t offset, LexerState state) {
  if (!state.pastFirstLine && text.substr(lineBegin).starts_with(kByteOrderMark))
    lineBegin += kByteOrderMark.size();
  std::vector<Span> spans;
  Line line{bytes::slice(text, lineBegin, endOfLine(text, lineBegin)), nullptr, lineBegin, state,
            spans};
  line.quotingWantedAt = offset - lineBegin;
  lexPaddedCopy(*language.syntax, line);
  return line.quoting;
}

} // namespace spelld::spell
