#include "spell/scan/possible_keywords.h"

#include "spell/lexicon/word_text.h"

namespace spelld::spell {
namespace {

/// Two hyphens make a name, such as `missing-extern-definition`, more often than a phrase.
bool isInHyphenatedName(std::string_view text, const Word &word) {
  if (!word.hyphenated)
    return false;
  auto isInChain = [](char byte) {
    return byte == '-' || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
  };
  size_t begin = word.begin, end = word.end;
  while (begin > 0 && word.begin - begin < kMaxWordBytes && isInChain(text[begin - 1]))
    --begin;
  while (end < text.size() && end - word.end < kMaxWordBytes && isInChain(text[end]))
    ++end;
  return std::ranges::count(text.substr(begin, end - begin), '-') >= 2;
}

/// `size: the size` and `size (int): the size` name a parameter or a key.
bool isEntryName(std::string_view text, const Token &token) {
  std::string_view rest = text.substr(token.word.end);
  return token.startsSpan && !isUpper(text[token.word.begin]) &&
         (rest.starts_with(':') || rest.starts_with(" :") || rest.starts_with(" ("));
}

} // namespace

bool isContractionInKeyword(const Token &token) {
  return token.word.hyphenated &&
         std::ranges::any_of(knownCorrections(token.id), [](const Replacement &correction) {
           return textOf(correction).ends_with("n't");
         });
}

bool mayBeKeyword(std::string_view text, const Token &token) {
  return isEntryName(text, token) || isInHyphenatedName(text, token.word);
}

} // namespace spelld::spell
