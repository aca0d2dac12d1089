#include "spell/syntax/lexer.h"

#include "spell/syntax/line.h"

namespace spelld::spell {
namespace {

/// Searches in windows, so that a file without one kind of line end is not read to its end for
/// every line.
size_t findLineEnd(std::string_view text, size_t begin) {
  constexpr size_t kWindow = 256;
  for (; begin < text.size(); begin += kWindow) {
    const std::string_view window = text.substr(begin, kWindow);
    const size_t feed = window.find('\n');
    const size_t end = std::min(feed, window.substr(0, feed).find('\r'));
    if (end != std::string_view::npos)
      return begin + end;
  }
  return text.size();
}

} // namespace

uint32_t lexLine(const Language &language, std::string_view text, uint32_t lineBegin,
                 LexerState &state, std::vector<Span> &spans) {
  if (!state.pastFirstLine && bytes::hasAt(text, lineBegin, kByteOrderMark))
    lineBegin += kByteOrderMark.size();
  const size_t end = findLineEnd(text, lineBegin);
  Line line{bytes::slice(text, lineBegin, end),
            text.substr(lineBegin),
            lineBegin,
            state,
            spans,
            state.endedMidWord};
  state.endedMidWord = false;

  const SyntaxTables &syntax = *language.syntax;
  if (!state.pastFirstLine && bytes::startsWithAny(line.text, {"#!/", "#! /"}))
    line.addText(2, line.text.size(), Context::Comment, /*code=*/true);
  else if (syntax.format == Format::Code)
    lexCode(syntax, line);
  else if (syntax.format == Format::Html || syntax.format == Format::Xml)
    lexMarkup(syntax, line);
  else
    lexDocument(syntax, line);
  state.pastFirstLine = true;
  return std::min(end + (bytes::hasAt(text, end, "\r\n") ? 2 : 1), text.size());
}

} // namespace spelld::spell
