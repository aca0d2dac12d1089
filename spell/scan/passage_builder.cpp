#include "spell/scan/passage_builder.h"

#include "spell/grammar/grammar_table.h"
#include "spell/lexicon/word_text.h"

#include <utility>

namespace spelld::spell {
namespace {

/// Bounds the work of looking through one endless line or paragraph.
constexpr uint32_t kLongestPassage = 4096;

/// How many words lie between two steps of a look-up.
constexpr size_t kLag = 6;

/// The table holds neither a word with other letters than English has, nor an empty one.
[[gnu::noinline]] uint64_t hashUnusual(std::string_view word) {
  std::string plain = normalized(word);
  return hashWord(isAscii(plain) ? plain : "");
}

} // namespace

bool PassageBuilder::add(const Span &span) {
  words_.clear();
  splitWords(text_, span, words_);
  if (words_.empty())
    return false;
  addTokens(span);
  while (size_ - openBegin_ > kLongestPassage)
    ends_[passageCount_++] = openBegin_ += kLongestPassage;
  return true;
}

void PassageBuilder::endPassage() {
  if (isOpen())
    ends_[passageCount_++] = openBegin_ = size_;
}

void PassageBuilder::addTokens(const Span &span) {
  if (size_t needed = size_ + words_.size(); needed > tokens_.size()) {
    tokens_.resize(2 * needed);
    hashes_.resize(2 * needed);
    ends_.resize(2 * needed);
  }
  const std::string_view text = text_;
  const Span from = span;
  const size_t first = size_;
  size_t index = first;
  for (const Word &word : words_) {
    uint32_t length = word.end - word.begin;
    hashes_[index] = word.unusualBytes ? hashUnusual(text.substr(word.begin, length))
                                       : hashWord(textFrom(text, word.begin), length);
    prefetchCommon(hashes_[index]);
    // Field by field: copying at once what was just put together stalls the processor.
    Token &token = tokens_[index];
    token.word = word.movedBy<uint32_t>(0);
    token.context = from.context;
    token.code = from.code;
    token.declared = from.declared;
    token.startsSpan = false;
    if (index >= kLag)
      lookUpCommon(index - kLag);
    if (index >= 2 * kLag)
      lookUpRare(index - 2 * kLag);
    ++index;
  }
  tokens_[first].startsSpan = true;
  size_ = index;
}

inline void PassageBuilder::lookUpCommon(size_t index) {
  const WordId id = tokens_[index].id = findCommon(hashes_[index]);
  prefetchRare(id == kNoWord ? hashes_[index] : 0);
}

inline void PassageBuilder::lookUpRare(size_t index) {
  Token &token = tokens_[index];
  if (token.id == kNoWord)
    token.id = findRare(hashes_[index]);
  if (index > 0 && token.context != Context::Identifier)
    prefetchSuspicions(tokens_[index - 1].id, token.id);
}

Passages PassageBuilder::take() {
  endPassage();
  const size_t size = std::exchange(size_, 0);
  openBegin_ = 0;
  for (size_t index = size - std::min(size, kLag); index < size; ++index)
    lookUpCommon(index);
  for (size_t index = size - std::min(size, 2 * kLag); index < size; ++index)
    lookUpRare(index);
  return {std::span(tokens_.data(), size), std::span(ends_.data(), std::exchange(passageCount_, 0))};
}

} // namespace spelld::spell
