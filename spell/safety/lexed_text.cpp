#include "spell/safety/lexed_text.h"

#include "spell/scan/tokenizer.h"
#include "spell/syntax/lexer.h"
#include "support/bytes.h"

#include <algorithm>

namespace spelld::spell {

LexedText::LexedText(std::string_view text, const Language &language)
    : text_(text), language_(language), lines_(text) {
  LexerState state;
  std::vector<Span> spansOfLine;
  for (uint32_t at = 0; at < text.size(); spansOfLine.clear()) {
    at = lexLine(language, text, at, state, spansOfLine).next;
    for (const Span &span : spansOfLine)
      if (span.context != Context::Identifier)
        spans_.push_back(span);
  }
}

const Span *LexedText::spanAt(uint32_t offset) const {
  const auto span = std::ranges::upper_bound(spans_, offset, {}, &Span::end);
  return span != spans_.end() && span->begin <= offset ? &*span : nullptr;
}

std::optional<Token> LexedText::tokenAt(uint32_t offset) const {
  const Span *span = spanAt(offset);
  if (!span)
    return std::nullopt;
  if (span != tokenizedSpan_) {
    tokenizedSpan_ = span;
    tokens_.clear();
    Tokenizer(text_).tokenize(*span, tokens_);
  }
  const auto token = std::ranges::upper_bound(tokens_, offset, {},
                                              [](const Token &token) { return token.word.end; });
  if (token == tokens_.end() || token->word.begin > offset)
    return std::nullopt;
  return *token;
}

bool LexedText::isRunningText(uint32_t offset) const {
  const std::optional<Token> token = tokenAt(offset);
  // All of `pkg-config_` is a reStructuredText reference, though only its last word has the mark.
  static constexpr bytes::Set kInReference("-", bytes::kAlnum);
  const bool isInReference = bytes::at(text_, bytes::skip(text_, offset, kInReference)) == '_';
  return token && token->isPlain() && !isInReference && !isInLabel(offset);
}

bool LexedText::isInLabel(uint32_t offset) const {
  constexpr size_t kLongestLabel = 200;
  const size_t from = offset - std::min<size_t>(offset, kLongestLabel);
  const std::string_view before = bytes::slice(text_, from, offset);
  const std::string_view after = text_.substr(offset, kLongestLabel);
  const size_t open = before.find_last_of("[]");
  const size_t close = after.find_first_of("[]");
  return open != std::string_view::npos && before[open] == '[' && close != std::string_view::npos &&
         after[close] == ']' && !bytes::isOneOf(bytes::at(text_, offset + close + 1), "([");
}

std::span<const Span> LexedText::paragraphOf(const Span &span) const {
  constexpr std::ptrdiff_t kMostSpansOnEachSide = 60;
  const auto areTogether = [&](const Span &first, const Span &second) {
    return first.context == second.context && first.context != Context::String &&
           lines_.lineAt(second.begin) - lines_.lineAt(first.begin) <= 1;
  };
  const Span *first = &span, *last = &span;
  while (first != &spans_.front() && &span - first < kMostSpansOnEachSide &&
         areTogether(first[-1], *first))
    --first;
  while (last != &spans_.back() && last - &span < kMostSpansOnEachSide &&
         areTogether(*last, last[1]))
    ++last;
  return {first, last + 1};
}

} // namespace spelld::spell
