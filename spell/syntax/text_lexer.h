// Comments and documents share their markup: code blocks, inline code and links.
#pragma once

#include "spell/syntax/line.h"

namespace spelld::spell {

/// The part of a comment that lies on one line, without its delimiters.
struct CommentPart {
  size_t begin;
  size_t end;
  const Region &region;
  bool justOpened;
};

void lexComment(const SyntaxTables &syntax, Line &line, const CommentPart &comment);

/// Lexes one line of running text, which `begin` indents, and follows its code blocks.
void lexText(const SyntaxTables &syntax, Line &line, size_t begin, size_t end, Context context);

/// Adds a sentence, with its inline code, link targets, labels and tags as spans of code.
void lexInline(const SyntaxTables &syntax, Line &line, size_t begin, size_t end, Context context);

/// Whether an HTML element holds code, as `<pre>` does.
bool isCodeElement(std::string_view name);

} // namespace spelld::spell
