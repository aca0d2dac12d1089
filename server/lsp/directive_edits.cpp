#include "server/lsp/directive_edits.h"

#include "spell/syntax/lexer.h"

#include <algorithm>

namespace spelld::lsp {
namespace {

std::string commentOf(const spell::Language &language, std::string_view directive) {
  std::string comment = std::string(language.commentOpen) + " " + std::string(directive);
  if (!language.commentClose.empty())
    comment += " " + std::string(language.commentClose);
  return comment;
}

std::string lineEndOf(const spell::Draft &draft) {
  if (draft.lineCount() == 1)
    return "\n";
  const size_t begin = draft.lineText(0).size();
  return draft.text().substr(begin, draft.lineStart(1) - begin);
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

/// Without blank lines around it, such a comment would be shown as part of a paragraph.
bool commentsAreParagraphs(const spell::Language &language) {
  return language.name == "restructuredtext";
}

bool isContinued(const spell::Draft &draft, uint32_t line) {
  return draft.lineText(line).ends_with('\\');
}

std::optional<Insertion> insertAbove(const spell::Draft &draft, uint32_t line,
                                     std::string_view directive) {
  const std::string_view text = draft.lineText(line);
  if (line == 0 ? text.starts_with("#!") : isContinued(draft, line - 1))
    return std::nullopt;
  const std::string added = std::string(text.substr(0, text.find_first_not_of(" \t"))) +
                            commentOf(draft.language(), directive) + lineEndOf(draft);
  spell::LexerState state = draft.stateBefore(line);
  if (!lexesAsComment(draft.language(), added, directive, state))
    return std::nullopt;
  return Insertion{draft.lineStart(line), added};
}

/// For comments that close, as in Markdown, where a line of its own would split a paragraph.
std::optional<Insertion> append(const spell::Draft &draft, uint32_t line,
                                std::string_view directive) {
  if (isContinued(draft, line))
    return std::nullopt;
  const spell::Language &language = draft.language();
  const std::string text(draft.lineText(line));
  spell::LexerState unchanged = draft.stateBefore(line);
  std::vector<spell::Span> spans;
  spell::lexLine(language, text + "\n", 0, unchanged, spans);
  // Inside a comment, the closing mark would end it early.
  for (const std::string &added :
       {" " + commentOf(language, directive), " " + std::string(directive)}) {
    spell::LexerState state = draft.stateBefore(line);
    if (lexesAsComment(language, (text + added).append("\n"), directive, state) &&
        state == unchanged)
      return Insertion{static_cast<uint32_t>(draft.lineStart(line) + text.size()), added};
  }
  return std::nullopt;
}

} // namespace

std::optional<Insertion> ignoreWordInFile(const spell::Draft &draft, std::string_view word) {
  const spell::Language &language = draft.language();
  // At the end it is clear of `#!` lines, XML declarations, front matter and licence headers.
  const uint32_t last = draft.lineCount() - 1;
  const bool endsLine = draft.lineText(last).empty();
  if (language.commentOpen.empty() || isContinued(draft, endsLine && last > 0 ? last - 1 : last))
    return std::nullopt;
  spell::LexerState state = draft.stateBefore(last);
  std::vector<spell::Span> spans;
  if (!endsLine)
    spell::lexLine(language, std::string(draft.lineText(last)) + "\n", 0, state, spans);
  // In Markdown the directive itself lexes as code, as does a code block, so a plain word is tried.
  if (!lexesAsComment(language, commentOf(language, "plain") + "\n", "plain", state))
    return std::nullopt;
  const std::string lineEnd = lineEndOf(draft);
  return Insertion{static_cast<uint32_t>(draft.text().size()),
                   (endsLine ? "" : lineEnd) + (commentsAreParagraphs(language) ? lineEnd : "") +
                       commentOf(language, "spelld:ignore " + std::string(word)) + lineEnd};
}

std::optional<Insertion> disableLine(const spell::Draft &draft, uint32_t line) {
  const spell::Language &language = draft.language();
  if (language.commentOpen.empty() || commentsAreParagraphs(language))
    return std::nullopt;
  if (language.commentClose.empty())
    return insertAbove(draft, line, "spelld:disable-next-line");
  return append(draft, line, "spelld:disable-line");
}

} // namespace spelld::lsp
