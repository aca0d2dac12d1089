#include "server/change/phrase_finder.h"

#include "support/assert.h"
#include "support/bytes.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

namespace spelld::change {
namespace {

using namespace bytes;

/// The next word at or after `from`; empty at the end of the text.
std::string_view nextWord(std::string_view text, size_t from) {
  static constexpr Set kLetters("", kLetter);
  const size_t begin = skipTo(text, from, kLetters);
  const size_t capitalsEnd = skip(text, begin, kUpper);
  // In `XMLFile`, the last capital starts the next word.
  if (capitalsEnd - begin > 1)
    return slice(text, begin, capitalsEnd - (is(at(text, capitalsEnd), kLower) ? 1 : 0));
  return slice(text, begin, skip(text, capitalsEnd, kLower));
}

size_t endOf(std::string_view word, std::string_view text) {
  return word.data() + word.size() - text.data();
}

/// Whether `rest` starts with these words, with a little punctuation between them at most.
bool continuesWith(std::string_view rest, llvm::ArrayRef<std::string> words) {
  constexpr size_t kWidestGap = 40, kLongestWord = 100;
  for (const std::string &wanted : words) {
    const std::string_view word = nextWord(rest.substr(0, kWidestGap + kLongestWord), 0);
    if (!equalIgnoringCase(word, wanted))
      return false;
    rest.remove_prefix(endOf(word, rest));
  }
  return true;
}

/// Whether `spelling` is at `offset`, with no more of a name or a path joined to it.
bool standsAloneAt(std::string_view text, size_t offset, std::string_view spelling) {
  const auto joins = [&](size_t next, size_t further) {
    return is(at(text, next), kName) ||
           (isOneOf(at(text, next), "./-") && is(at(text, further), kName));
  };
  const size_t end = offset + spelling.size();
  const bool followsEscape = at(text, offset - 2) == '\\';
  return hasAt(text, offset, spelling) && (followsEscape || !joins(offset - 1, offset - 2)) &&
         !joins(end, end + 1);
}

} // namespace

Phrase phraseOf(std::string_view text, size_t most) {
  Phrase phrase;
  for (std::string_view word = nextWord(text, 0); !word.empty() && phrase.size() < most;
       word = nextWord(text, endOf(word, text)))
    phrase.push_back(llvm::StringRef(word).lower());
  return phrase;
}

size_t PhraseFinder::add(const Phrase &phrase, std::string_view exactly) {
  SPELLD_ASSERT(!phrase.empty());
  std::vector<size_t> &sameStart = byFirstWord_[phrase.front()];
  for (const size_t known : sameStart)
    if (phrases_[known] == phrase && spellings_[known] == exactly)
      return known;
  filter_.set(filterBitOf(phrase.front()));
  sameStart.push_back(phrases_.size());
  phrases_.push_back(phrase);
  spellings_.emplace_back(exactly);
  return sameStart.back();
}

void PhraseFinder::find(std::string_view text,
                        llvm::function_ref<void(size_t, uint32_t)> found) const {
  const auto tryWord = [&](std::string_view word) {
    if (word.empty() || !filter_[filterBitOf(word)])
      return;
    const auto sameStart = byFirstWord_.find(llvm::StringRef(word).lower());
    if (sameStart == byFirstWord_.end())
      return;
    for (const size_t phrase : sameStart->second)
      if (spellings_[phrase].empty()
              ? continuesWith(text.substr(endOf(word, text)),
                              llvm::ArrayRef(phrases_[phrase]).drop_front())
              : standsAloneAt(text, word.data() - text.data(), spellings_[phrase]))
        found(phrase, word.data() - text.data());
  };
  for (std::string_view word = nextWord(text, 0); !word.empty();
       word = nextWord(text, endOf(word, text))) {
    tryWord(word);
    // The first letter may belong to an escape such as `\n`.
    if (at(text, word.data() - text.data() - 1) == '\\')
      tryWord(word.substr(1));
  }
}

size_t PhraseFinder::filterBitOf(std::string_view word) {
  size_t bit = word.size();
  for (const char letter : {word.front(), word[word.size() / 2], word.back()})
    bit = bit * 31 + lowered(letter);
  return bit % kFilterBits;
}

} // namespace spelld::change
