#include "spell/scan/joined_entries.h"

#include "spell/lexicon/word_text.h"
#include "spell/words/characters.h"

#include <algorithm>
#include <vector>

namespace spelld::spell {
namespace {

/// How many neighbours on each side may belong to the entry.
constexpr size_t kMostNeighbours = 3;
/// No entry is longer, and the bound keeps the cost of each word fixed.
constexpr size_t kLongestEntryBytes = 64;

bool isJoiner(char byte) { return byte == '.' || byte == '-' || byte == '\''; }

/// Whether the byte at `index` is part of a letter, which may take several bytes.
bool isInLetter(std::string_view text, size_t index) {
  while (index > 0 && (text[index] & 0xC0) == 0x80)
    --index;
  return characterAt(text, index).isLetter();
}

/// How far an entry may reach from a word, over the bytes at `first`, `first + step` and so on.
/// Each distance but the first, which is 0, ends after some joiners and then some letters.
std::vector<size_t> reachesOf(std::string_view text, size_t first, int step) {
  size_t distance = 0;
  const auto takeWhile = [&](auto matches) {
    const size_t start = distance;
    for (size_t index = first + step * distance;
         distance < kLongestEntryBytes && index < text.size() && matches(index); index += step)
      ++distance;
    return distance > start;
  };
  std::vector<size_t> reaches = {0};
  while (reaches.size() <= kMostNeighbours &&
         takeWhile([&](size_t index) { return isJoiner(text[index]); }) &&
         takeWhile([&](size_t index) { return isInLetter(text, index); }))
    reaches.push_back(distance);
  return reaches;
}

} // namespace

bool isPartOfJoinedEntry(std::string_view text, const Token &token, const Options &options) {
  if (options.textDictionaries.empty() || token.context == Context::Identifier)
    return false;
  const size_t begin = token.word.begin, end = token.word.end;
  for (const size_t left : reachesOf(text, begin - 1, -1)) {
    for (const size_t right : reachesOf(text, end, 1)) {
      // Hunspell tries a word both with and without its final dot.
      const size_t dot = text.substr(end + right).starts_with('.') ? 1 : 0;
      if (left + right + dot == 0)
        continue;
      const std::string entry =
          normalized(text.substr(begin - left, left + (end - begin) + right + dot));
      if (std::ranges::any_of(options.textDictionaries,
                              [&](const auto &dictionary) { return dictionary->accepts(entry); }))
        return true;
    }
  }
  return false;
}

} // namespace spelld::spell
