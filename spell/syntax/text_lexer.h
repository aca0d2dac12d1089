// Lexes comments and documents. People use the same markup in both (code blocks, inline code and
// links), so one lexer tells it from the running text around it.
#pragma once

#include "spell/syntax/line.h"

namespace spelld::spell {

/// In Markdown, and by habit in comments, this much more indentation makes a code block.
constexpr size_t kCodeIndent = 4;
constexpr size_t kShortestFence = 3;

inline size_t columnsOf(std::string_view blanks) {
  return blanks.size() + std::ranges::count(blanks, '\t') * (kCodeIndent - 1);
}

/// The part of a comment that lies on one line, without its delimiters.
struct CommentPart {
  size_t begin;
  size_t end;
  const Region &region;
  bool justOpened;
};

void lexComment(const SyntaxTables &syntax, Line &line, const CommentPart &comment);

void lexMarkdown(const SyntaxTables &syntax, Line &line);

/// Lexes one line of text, and keeps track of code blocks. Its indentation counts from `begin`.
void lexText(const SyntaxTables &syntax, Line &line, size_t begin, size_t end, Context context);

/// Adds a sentence, with its inline code, link targets, labels and tags as spans of code.
void lexInline(const SyntaxTables &syntax, Line &line, size_t begin, size_t end, Context context);

/// Whether an HTML element holds code, as `<pre>` does.
bool isCodeElement(std::string_view name);

} // namespace spelld::spell
