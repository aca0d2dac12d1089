#include "spell/rules/evidence/marks.h"

#include "spell/lexicon/word_text.h"
#include "support/bytes.h"

namespace spelld::spell {
namespace {

using namespace bytes;

Mark markOf(char byte) {
  if (isOneOf(byte, ".!?"))
    return Mark::Stop;
  if (isOneOf(byte, "`'\"*_[]"))
    return Mark::Quote;
  if (isOneOf(byte, ":;"))
    return Mark::Colon;
  switch (byte) {
  case ',':
    return Mark::Comma;
  case '(':
    return Mark::Open;
  case ')':
    return Mark::Close;
  case '-':
    return Mark::Hyphen;
  default:
    return Mark::Sign;
  }
}

/// The length of the `{@link`, `\c` or `:class:` that `gap` starts with, or 0.
size_t quotingCommandLength(std::string_view gap) {
  if (startsWithAny(gap, {"{@link ", "{@code ", "\\c ", "@c ", "\\ref ", "@ref "}))
    return gap.find(' ');
  size_t end = skip(gap, 1, kLower);
  return gap.front() == ':' && hasAt(gap, end, ":`") ? end + 1 : 0;
}

/// Passes a line break and the opener of a comment, but not a bullet after the opener.
size_t skipLineDecoration(std::string_view gap, size_t index, Context context) {
  static constexpr Set kLineBreak("\r\n", kBlank);
  static constexpr Set kOpener("/*#!;%><");
  index = skip(gap, index, kLineBreak);
  if (context == Context::Prose)
    return index + runLength(gap, index, '>');
  return hasAt(gap, index, "--") ? index + runLength(gap, index, '-') : skip(gap, index, kOpener);
}

/// Returns whether `gap` holds a line break.
bool addMarksOfGap(std::string_view gap, Context context, Marks &marks) {
  static constexpr Set kValueBytes("%${}", kAlnum);
  bool breaksLine = false;
  for (size_t index = 0; index < gap.size();) {
    char byte = gap[index];
    if (is(byte, kBlank)) {
      ++index;
    } else if (byte == '\n' || byte == '\r') {
      breaksLine = true;
      index = skipLineDecoration(gap, index, context);
    } else if (size_t length = quotingCommandLength(gap.substr(index))) {
      marks.add(Mark::Quote);
      index += length;
    } else if (size_t end = skip(gap, index, kValueBytes); end > index) {
      marks.add(Mark::Value);
      index = end;
    } else {
      marks.add(markOf(byte));
      ++index;
    }
  }
  return breaksLine;
}

Mark edgeOf(const Token &token) {
  return token.context == Context::String ? Mark::StringEdge : Mark::Edge;
}

Marks marksAfterLast(std::string_view text, const Token &last) {
  Marks marks;
  if (!last.word.endsSpan) {
    char next = at(text, skip(text, last.word.nameEnd, kBlank));
    marks.add(is(next, kAlnum) || isOneOf(next, "%${") ? Mark::Value : markOf(next));
  }
  marks.add(edgeOf(last));
  return marks;
}

} // namespace

Marks marksBefore(std::string_view text, Passage passage, size_t index) {
  if (index == passage.size())
    return marksAfterLast(text, passage.back());
  const Token &token = passage[index];
  Marks marks;
  bool breaksLine = false;
  if (index == 0) {
    marks.add(edgeOf(token));
    if (!token.word.afterBlank)
      marks.add(Mark::Sign);
  } else {
    std::string_view gap = slice(text, passage[index - 1].word.nameEnd, token.word.nameBegin);
    breaksLine = addMarksOfGap(gap, token.context, marks);
  }
  if (isUpper(text[token.word.begin]) && standInFor(text, token) == Mark::None)
    marks.add(breaksLine && marks.empty() ? Mark::CapitalOnNewLine : Mark::Capital);
  return marks;
}

Mark standInFor(std::string_view text, const Token &token) {
  if (token.code || token.word.symbol)
    return Mark::Code;
  if (isInCapitals(token.nameIn(text)))
    return Mark::Acronym;
  return token.word.isPartOfName() ? Mark::Name : Mark::None;
}

Mark standInForRare(std::string_view word) {
  if (word.ends_with("ing"))
    return Mark::RareInIng;
  if (word.ends_with("ed"))
    return Mark::RareInEd;
  if (word.ends_with("ly"))
    return Mark::RareInLy;
  return word.ends_with('s') && !word.ends_with("ss") ? Mark::RareInS : Mark::Rare;
}

bool followsDirectly(std::string_view text, Passage passage, size_t index) {
  const Word &previous = passage[index - 1].word;
  return isOneOf(at(text, previous.nameEnd), " \t\r\n") &&
         std::ranges::all_of(marksBefore(text, passage, index), [](Mark mark) {
           return mark == Mark::Quote || mark == Mark::Capital;
         });
}

bool isInCapitals(std::string_view word) {
  return word.size() > 1 && isUpper(word[0]) &&
         std::ranges::none_of(word, [](char byte) { return is(byte, kLower); });
}

} // namespace spelld::spell
