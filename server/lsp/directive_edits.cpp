#include "server/lsp/directive_edits.h"

#include "spell/syntax/lexer.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <algorithm>

namespace spelld::lsp {
namespace {

using llvm::StringRef;

std::string commentOf(const spell::Language &language, std::string_view directive) {
  std::string comment = std::string(language.commentOpen) + " " + std::string(directive);
  if (!language.commentClose.empty())
    comment += " " + std::string(language.commentClose);
  return comment;
}

std::string lineEndOf(const spell::Draft &draft) {
  if (draft.lines().lineCount() == 1)
    return "\n";
  const size_t begin = draft.lines().lineText(0).size();
  return draft.text().substr(begin, draft.lines().lineStart(1) - begin);
}

/// Whether `line`, lexed from `state`, has `directive` in a comment. Advances `state`.
bool lexesAsComment(const spell::Language &language, std::string_view line,
                    std::string_view directive, spell::LexerState &state) {
  std::vector<spell::Span> spans;
  spell::lexLine(language, line, 0, state, spans);
  const size_t offset = line.rfind(directive);
  return std::ranges::any_of(spans, [&](const spell::Span &span) {
    const bool isSentence = span.context == spell::Context::Prose && !span.code;
    return span.begin <= offset && offset < span.end &&
           (span.context == spell::Context::Comment || isSentence);
  });
}

/// Whether a line of comment can go where the lexer has `state`.
bool takesComment(const spell::Language &language, spell::LexerState state) {
  // The quotes would end a docstring, which passes for a comment. The word is a plain one, since in
  // Markdown a directive lexes as code, as a code block does.
  const std::string trial = commentOf(language, R"(so """ and ''' stay plain)") + "\n";
  return lexesAsComment(language, trial, "plain", state);
}

/// The names of the elements that `text` closes and has not opened: those that it starts in.
std::vector<StringRef> enclosingElements(StringRef text) {
  std::vector<StringRef> opened;
  std::vector<StringRef> enclosing;
  for (size_t mark = 0; (mark = text.find_first_of("<>", mark)) != StringRef::npos; ++mark) {
    if (text[mark] == '>') {
      if (text.take_front(mark).ends_with("/") && !opened.empty())
        opened.pop_back();
      continue;
    }
    StringRef tag = text.substr(mark + 1);
    const bool closes = tag.consume_front("/");
    const StringRef name = tag.take_while([](char c) { return llvm::isAlnum(c); });
    if (name.empty() && !tag.starts_with(">"))
      continue;
    if (!closes) {
      opened.push_back(name);
      continue;
    }
    // So that `</>` is not also taken for the end of a tag that closes itself.
    mark += 2;
    // What is left open on the way was a comparison, a type argument or a tag such as `<br>`.
    while (!opened.empty() && opened.back() != name)
      opened.pop_back();
    if (opened.empty())
      enclosing.push_back(name);
    else
      opened.pop_back();
  }
  return enclosing;
}

/// Whether a comment at `offset` would be shown as an element's text, which the lexer cannot tell.
bool isInVerbatimElement(const spell::Draft &draft, size_t offset) {
  const StringRef rest = StringRef(draft.text()).substr(offset);
  const std::string_view language = draft.language().name;
  if (language == "javascript" || language == "typescript")
    return !enclosingElements(rest).empty();
  return language == "html" && std::ranges::any_of(enclosingElements(rest), [](StringRef name) {
           return name.equals_insensitive("title") || name.equals_insensitive("textarea");
         });
}

/// Without blank lines around it, such a comment would be shown as part of a paragraph.
bool commentsAreParagraphs(const spell::Language &language) {
  return language.name == "restructuredtext";
}

bool isContinued(const spell::Draft &draft, uint32_t line) {
  return draft.lines().lineText(line).ends_with('\\');
}

bool containsAny(StringRef text, std::initializer_list<StringRef> parts) {
  return std::ranges::any_of(parts, [&](StringRef part) { return text.contains(part); });
}

/// Whether a line would lose its meaning by moving down, or by parting from the line above.
bool mustStayInPlace(const spell::Draft &draft, uint32_t line) {
  // Interpreters, Docker and Emacs look for these in the first two lines.
  for (uint32_t moved = line; moved < std::min(2U, draft.lines().lineCount()); ++moved)
    if (containsAny(draft.lines().lineText(moved),
                    {"\xEF\xBB\xBF", "#!", "-*-", "coding:", "coding=", "syntax=", "escape="}))
      return true;
  return line > 0 && (isContinued(draft, line - 1) ||
                      containsAny(draft.lines().lineText(line - 1), {"NEXTLINE", "-next-line"}));
}

/// A comment would end a YAML scalar that has no quotes and runs over several lines.
bool mayContinueScalar(const spell::Language &language, StringRef line) {
  line = line.ltrim();
  return language.name == "yaml" && !line.starts_with("#") && !line.starts_with("- ") &&
         !line.split(" #").first.contains(": ") && !line.rtrim().ends_with(":");
}

std::optional<Insertion> insertAbove(const spell::Draft &draft, uint32_t line,
                                     std::string_view directive) {
  const spell::Language &language = draft.language();
  const std::string_view text = draft.lines().lineText(line);
  spell::LexerState state = draft.stateBefore(line);
  if (mustStayInPlace(draft, line) || mayContinueScalar(language, text) ||
      !takesComment(language, state) || isInVerbatimElement(draft, draft.lines().lineStart(line)))
    return std::nullopt;
  // After a tab, make would hand the comment to the shell.
  const size_t indent = text.find_first_not_of(language.name == "make" ? " " : " \t");
  const std::string added =
      std::string(text.substr(0, indent)) + commentOf(language, directive) + lineEndOf(draft);
  if (!lexesAsComment(language, added, directive, state))
    return std::nullopt;
  return Insertion{draft.lines().lineStart(line), added};
}

/// For comments that close, as in Markdown, where a line of its own would split a paragraph.
std::optional<Insertion> append(const spell::Draft &draft, uint32_t line,
                                std::string_view directive) {
  const spell::Language &language = draft.language();
  const std::string text(draft.lines().lineText(line));
  const uint32_t end = draft.lines().lineStart(line) + text.size();
  if (isContinued(draft, line) || isInVerbatimElement(draft, end))
    return std::nullopt;
  // In XML, a blank would be data.
  const std::string gap = language.name == "xml" ? "" : " ";
  spell::LexerState unchanged = draft.stateBefore(line);
  std::vector<spell::Span> spans;
  spell::lexLine(language, text + "\n", 0, unchanged, spans);
  // Inside a comment, the closing mark would end it early.
  for (const std::string &added :
       {gap + commentOf(language, directive), " " + std::string(directive)}) {
    spell::LexerState state = draft.stateBefore(line);
    if (lexesAsComment(language, (text + added).append("\n"), directive, state) &&
        state == unchanged)
      return Insertion{end, added};
  }
  return std::nullopt;
}

} // namespace

std::optional<Insertion> ignoreWordInFile(const spell::Draft &draft, std::string_view word) {
  const spell::Language &language = draft.language();
  // At the end it is clear of `#!` lines, XML declarations, front matter and licence headers.
  const uint32_t last = draft.lines().lineCount() - 1;
  const bool endsLine = draft.lines().lineText(last).empty();
  if (language.commentOpen.empty() || isContinued(draft, endsLine && last > 0 ? last - 1 : last))
    return std::nullopt;
  spell::LexerState state = draft.stateBefore(last);
  std::vector<spell::Span> spans;
  if (!endsLine)
    spell::lexLine(language, std::string(draft.lines().lineText(last)) + "\n", 0, state, spans);
  const bool endsInData =
      language.name == "perl" && containsAny(draft.text(), {"\n__DATA__", "\n__END__"});
  if (endsInData || !takesComment(language, state))
    return std::nullopt;
  const std::string lineEnd = lineEndOf(draft);
  return Insertion{static_cast<uint32_t>(draft.text().size()),
                   (endsLine ? "" : lineEnd) + (commentsAreParagraphs(language) ? lineEnd : "") +
                       commentOf(language, "spelld:ignore " + std::string(word)) + lineEnd};
}

std::optional<Insertion> disableLine(const spell::Draft &draft, uint32_t line) {
  const spell::Language &language = draft.language();
  // In Perl, the lexer cannot tell code from text in quotes such as `qw(...)`.
  if (language.commentOpen.empty() || commentsAreParagraphs(language) || language.name == "perl")
    return std::nullopt;
  if (language.commentClose.empty())
    return insertAbove(draft, line, "spelld:disable-next-line");
  return append(draft, line, "spelld:disable-line");
}

} // namespace spelld::lsp
