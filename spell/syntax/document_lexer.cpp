// The formats that are mostly prose.
#include "spell/syntax/code_likeness.h"
#include "spell/syntax/text_lexer.h"

namespace spelld::spell {
namespace {

using namespace bytes;
using Block = TextState::Block;

/// The `Key` of a line that starts with `Key: `; otherwise nothing.
std::string_view keyOf(std::string_view text) {
  static constexpr Set kKeyBytes("-", kAlnum);
  const std::string_view key = text.substr(0, skip(text, 0, kKeyBytes));
  return hasAt(text, key.size(), ": ") ? key : "";
}

/// `Signed-off-by: Name`, `Change-Id: I12`, `Fixes: 1234abc ("Subject")`
bool isKnownTrailer(std::string_view text) {
  return contains(keyOf(text), "-") ||
         isAnyOfIgnoringCase(keyOf(text), {"fixes", "closes", "cc", "link", "bug", "refs",
                                           "resolves", "reviewers", "subscribers"}) ||
         startsWithAny(text, {"Reviewed By: ", "Differential Revision: "});
}

void lexCommitMessage(const SyntaxTables &syntax, Line &line) {
  const std::string_view text = line.text;
  if ((text.starts_with('#') && contains(text, "- >8 -")) || text.starts_with("diff --git "))
    line.state.pastScissors = true;
  if (line.state.pastScissors || text.starts_with('#'))
    return;
  // A subject may start with the name of a component: `clang-tidy: Add a check`.
  if (!line.state.pastFirstLine)
    lexInline(syntax, line, 0, text.size(), Context::Prose);
  else if (!keyOf(text).empty() && !isKnownTrailer(text)) // Git may take it for a trailer too.
    line.addText(0, text.size(), Context::Prose, /*code=*/true);
  else if (!isKnownTrailer(text))
    lexText(syntax, line, 0, text.size(), Context::Prose);
}

/// A hunk may start anywhere in any language, so each added line is judged by its looks.
void lexPatch(const SyntaxTables &syntax, Line &line) {
  if (!line.text.starts_with('+') || line.text.starts_with("+++ "))
    return;
  const bool isCode = !readsAsEnglish(syntax, line.text) ||
                      looksLikeCode(syntax, trimmed(line.text.substr(1)), false);
  line.addText(1, line.text.size(), Context::Prose, isCode, /*escapes=*/contains(line.text, "\""));
}

bool isTexCodeEnvironment(std::string_view argument) {
  return startsWithAny(argument, {"{verbatim", "{Verbatim", "{lstlisting", "{minted", "{alltt",
                                  "{equation", "{align", "{tikzpicture"});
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
  for (size_t mark = 0; (mark = skipTo(text, mark, kMarks)) < text.size();) {
    if (text[mark] == '\\' && !is(at(text, mark + 1), kLetter)) {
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
    begin = text[mark] == '$' ? std::min(text.find('$', mark + 1), text.size() - 1) + 1
                              : endOfTexCommand(text, mark);
    line.addText(mark, begin, Context::Prose, /*code=*/true);
    mark = begin;
  }
  line.addText(begin, text.size(), Context::Prose);
}

} // namespace

void lexDocument(const SyntaxTables &syntax, Line &line) {
  switch (syntax.format) {
  case FileFormat::Markdown:
    return lexMarkdown(syntax, line);
  case FileFormat::Commit:
    return lexCommitMessage(syntax, line);
  case FileFormat::Patch:
    return lexPatch(syntax, line);
  case FileFormat::Tex:
    return lexTex(syntax, line);
  default:
    return lexText(syntax, line, 0, line.text.size(), Context::Prose);
  }
}

} // namespace spelld::spell
