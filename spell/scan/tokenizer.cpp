#include "spell/scan/tokenizer.h"

#include "spell/lexicon/word_text.h"

namespace spelld::spell {
namespace {

WordId lookUp(const Word &word, std::string_view text) {
  const uint32_t length = word.end - word.begin;
  if (!word.unusualBytes)
    return findHashed(hashWord(textFrom(text, word.begin), length));
  const std::string plain = normalized(text.substr(word.begin, length));
  return isAscii(plain) ? findWord(plain) : kNoWord;
}

} // namespace

bool Tokenizer::tokenize(const Span &span, std::vector<Token> &tokens) {
  words_.clear();
  splitWords(text_, span, words_);
  for (const Word &word : words_)
    tokens.emplace_back() = {.word = word,
                             .id = lookUp(word, text_),
                             .context = span.context,
                             .code = span.code,
                             .declared = span.declared,
                             .startsSpan = &word == &words_.front()};
  return !words_.empty();
}

} // namespace spelld::spell
