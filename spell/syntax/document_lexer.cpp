// The formats that are mostly prose.
#include "spell/syntax/code_likeness.h"
#include "spell/syntax/formats.h"
#include "spell/syntax/text_lexer.h"

namespace spelld::spell {
namespace {

using namespace bytes;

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
  case FileFormat::Notebook:
    return lexNotebook(syntax, line);
  case FileFormat::AsciiDoc:
    return lexAsciiDoc(syntax, line);
  case FileFormat::Org:
    return lexOrg(line);
  case FileFormat::Typst:
    return lexTypst(line);
  case FileFormat::BibTex:
    return lexBibTex(line);
  case FileFormat::Gettext:
    return lexGettext(line);
  case FileFormat::DesktopEntry:
    return lexDesktopEntry(line);
  case FileFormat::Cabal:
    return lexCabal(syntax, line);
  default:
    return lexText(syntax, line, 0, line.text.size(), Context::Prose);
  }
}

} // namespace spelld::spell
