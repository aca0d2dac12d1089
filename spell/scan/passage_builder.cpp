#include "spell/scan/passage_builder.h"

#include "spell/lexicon/word_text.h"

#include <utility>

namespace spelld::spell {
namespace {

/// The table holds neither a word with other letters than English has, nor an empty one.
[[gnu::noinline]] uint64_t hashUnusual(std::string_view word) {
  std::string plain = normalized(word);
  return hashWord(isAscii(plain) ? plain : "");
}

} // namespace

void PassageBuilder::add(const Span &span, std::span<const Word> words, bool startsSpan) {
  if (size_t needed = size_ + words.size(); needed > tokens_.size()) {
    tokens_.resize(2 * needed);
    hashes_.resize(2 * needed);
  }
  const std::string_view text = text_;
  Token *token = &tokens_[size_];
  uint64_t *hash = &hashes_[size_];
  size_ += words.size();
  for (const Word &word : words) {
    uint32_t length = word.end - word.begin;
    *hash = word.unusualBytes ? hashUnusual(text.substr(word.begin, length))
                              : hashWord(textFrom(text, word.begin), length);
    prefetchCommon(*hash++);
    // Filled in place: copying a token that was just put together stalls the processor.
    token->word = word;
    token->context = span.context;
    token->code = span.code;
    token->declared = span.declared;
    token++->startsSpan = std::exchange(startsSpan, false);
  }
}

Passage PassageBuilder::take() {
  const std::span tokens(tokens_.data(), std::exchange(size_, 0));
  const uint64_t *hashes = hashes_.data();
  size_t firstRare = tokens.size();
  for (size_t i = 0; i < tokens.size(); ++i) {
    tokens[i].id = findCommon(hashes[i]);
    if (tokens[i].id == kNoWord) {
      prefetchRare(hashes[i]);
      firstRare = std::min(firstRare, i);
    }
  }
  for (size_t i = firstRare; i < tokens.size(); ++i)
    if (tokens[i].id == kNoWord)
      tokens[i].id = findRare(hashes[i]);
  return tokens;
}

} // namespace spelld::spell
