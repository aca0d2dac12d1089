// TeX and LaTeX: prose between commands and mathematics.
#include "spell/syntax/code_likeness.h"
#include "spell/syntax/formats.h"

namespace spelld::spell {
namespace {

using namespace bytes;
using Block = TextState::Block;

bool isTexCodeEnvironment(std::string_view argument) {
  return startsWithAny(argument, {"{verbatim", "{Verbatim", "{lstlisting", "{minted", "{alltt",
                                  "{equation", "{align", "{tikz", "{gather", "{multline",
                                  "{eqnarray", "{displaymath", "{math", "{flalign"});
}

/// Where the code that starts with the TeX command at `begin` ends. The arguments of a command are
/// labels, files or code, unless it is known to set text.
size_t endOfTexCommand(std::string_view text, size_t begin) {
  size_t end = skip(text, begin + 1, kLetter);
  const std::string_view name = slice(text, begin + 1, end);
  if (name == "verb" && end < text.size())
    return std::min(text.find(text[end], end + 1), text.size() - 1) + 1;
  if (name.ends_with("section") || isAnyOf(name, {"chapter", "paragraph", "title", "caption",
                                                  "footnote", "emph", "textbf", "textit", "item"}))
    return end;
  for (int depth = 0; end < text.size() && (depth > 0 || isOneOf(text[end], "{[*")); ++end)
    depth += int(isOneOf(text[end], "{[")) - int(isOneOf(text[end], "}]"));
  return end;
}

/// Whether the command at `begin` puts an accent on a letter, as in `Erd\H{o}s`.
bool isAccent(std::string_view text, size_t begin) {
  return isOneOf(at(text, begin + 1), "cvHuk") && at(text, begin + 2) == '{';
}

/// Where the open mathematics ends. It may go on in the next line.
size_t endOfMathematics(Line &line, size_t begin) {
  TextState &state = line.state.text;
  const std::string_view closer = state.fence == ']'       ? "\\]"
                                  : state.fence == ')'     ? "\\)"
                                  : state.fenceLength == 2 ? "$$"
                                                           : "$";
  size_t end = begin;
  while (end < line.text.size() && !hasAt(line.text, end, closer))
    end += line.text[end] == '\\' ? 2 : 1;
  if (end >= line.text.size())
    return line.text.size();
  state = {};
  return end + closer.size();
}

} // namespace

void lexTex(const SyntaxTables &syntax, Line &line) {
  const std::string_view text = line.text;
  Block &block = line.state.text.block;
  const std::string_view marker = block == Block::Command ? "\\end" : "\\begin";
  const size_t found = text.find(marker);
  const bool toggles =
      found != std::string_view::npos && isTexCodeEnvironment(text.substr(found + marker.size()));
  if (toggles || block == Block::Command) {
    if (toggles)
      block = block == Block::Command || contains(text, "\\end") ? Block::None : Block::Command;
    line.addText(0, text.size(), Context::Prose, /*code=*/true);
    return;
  }
  static constexpr Set kMarks("\\$%");
  size_t begin = 0;
  TextState &state = line.state.text;
  if (trimmed(text).empty()) // Mathematics cannot hold a blank line.
    state = {};
  if (state.fence != 0)
    begin = endOfMathematics(line, 0);
  for (size_t mark = begin; (mark = skipTo(text, mark, kMarks)) < text.size();) {
    const char next = at(text, mark + 1);
    if (text[mark] == '$' || (text[mark] == '\\' && isOneOf(next, "[("))) {
      line.addText(begin, mark, Context::Prose);
      state.fence = text[mark] == '$' ? '$' : next == '[' ? ']' : ')';
      state.fenceLength = state.fence == '$' && next != '$' ? 1 : 2;
      // Its letters are no words. The opener alone is added, to part the words on either side.
      line.addText(mark, mark + 1, Context::Prose, /*code=*/true);
      mark = begin = endOfMathematics(line, mark + state.fenceLength);
      continue;
    }
    if (text[mark] == '\\' && (!is(next, kLetter) || isAccent(text, mark))) {
      mark += 2;
      continue;
    }
    line.addText(begin, mark, Context::Prose);
    if (text[mark] == '%') {
      const std::string_view comment = trimmed(text.substr(mark + 1));
      line.addText(mark + 1, text.size(), Context::Comment,
                   contains(comment, "\\") || looksLikeCode(syntax, comment, false));
      return;
    }
    begin = endOfTexCommand(text, mark);
    line.addText(mark, begin, Context::Prose, /*code=*/true);
    mark = begin;
  }
  line.addText(begin, text.size(), Context::Prose);
}

} // namespace spelld::spell
