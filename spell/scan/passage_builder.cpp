#include "spell/scan/passage_builder.h"

#include "spell/lexicon/word_text.h"

#include <utility>

namespace spelld::spell {
namespace {

/// Bounds the work of looking through one endless line or paragraph.
constexpr uint32_t kLongestPassage = 4096;

/// The table holds neither a word with other letters than English has, nor an empty one.
[[gnu::noinline]] uint64_t hashUnusual(std::string_view word) {
  std::string plain = normalized(word);
  return hashWord(isAscii(plain) ? plain : "");
}

[[gnu::always_inline]] inline uint64_t hashOf(const Word &word, std::string_view text) {
  const uint32_t length = word.end - word.begin;
  return word.unusualBytes ? hashUnusual(text.substr(word.begin, length))
                           : hashWord(textFrom(text, word.begin), length);
}

} // namespace

bool PassageBuilder::add(const Span &span) {
  splitWords(text_, span, words_);
  if (std::exchange(size_, words_.size()) == words_.size())
    return false;
  parts_.emplace_back() = {size_, span.context, span.code, span.declared};
  while (size_ - openBegin_ > kLongestPassage)
    ends_.push_back(openBegin_ += kLongestPassage);
  return true;
}

void PassageBuilder::endPassage() {
  if (isOpen())
    ends_.push_back(openBegin_ = size_);
}

WordId PassageBuilder::lastWord() const { return findHashed(hashOf(words_.back(), text_)); }

Passages PassageBuilder::take() {
  endPassage();
  if (size_ > tokens_.size()) {
    tokens_.resize(size_ + size_ / 4);
    hashes_.resize(tokens_.size());
    rare_.resize(tokens_.size());
  }
  const std::span tokens(tokens_.data(), std::exchange(size_, 0));
  makeTokens();
  lookUp(tokens);
  openBegin_ = 0;
  words_.clear();
  parts_.clear();
  takenEnds_.swap(ends_);
  ends_.clear();
  return {tokens, takenEnds_};
}

void PassageBuilder::makeTokens() {
  const std::string_view text = text_;
  const Word *words = words_.data();
  const size_t size = words_.size();
  Token *tokens = tokens_.data();
  uint64_t *hashes = hashes_.data();
  const Part *part = parts_.data();
  bool startsSpan = true;
  // One loop, since the end of a loop over each span's words would be wrongly predicted.
  for (size_t i = 0; i < size; ++i) {
    hashes[i] = hashOf(words[i], text);
    prefetchCommon(hashes[i]);
    tokens[i] = {words[i], kNoWord, part->context, part->code, part->declared, startsSpan};
    startsSpan = i + 1 == part->end;
    part += int{startsSpan};
  }
}

void PassageBuilder::lookUp(std::span<Token> tokens) {
  const uint64_t *hashes = hashes_.data();
  // Lists the rare words without a branch, too.
  uint32_t *rare = rare_.data();
  size_t rareCount = 0;
  for (size_t i = 0; i < tokens.size(); ++i) {
    const WordId id = tokens[i].id = findCommon(hashes[i]);
    rare[rareCount] = i;
    rareCount += id == kNoWord;
  }
  for (uint32_t i : std::span(rare, rareCount))
    prefetchRare(hashes[i]);
  for (uint32_t i : std::span(rare, rareCount)) {
    tokens[i].id = findRare(hashes[i]);
    __builtin_prefetch(&entryOf(tokens[i].id));
  }
}

} // namespace spelld::spell
