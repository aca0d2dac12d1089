#include "spell/scan/joined_entries.h"

#include "spell/lexicon/word_text.h"

#include <algorithm>
#include <vector>

namespace spelld::spell {
namespace {

/// How many neighbours on each side may belong to the entry.
constexpr size_t kMostNeighbours = 3;
/// No entry is longer, and the bound keeps the cost of each word fixed.
constexpr size_t kLongestEntryBytes = 64;

bool isJoiner(char byte) { return byte == '.' || byte == '-'; }
bool isLetter(char byte) {
  return isUpper(byte) || (byte >= 'a' && byte <= 'z') || !isAscii({&byte, 1});
}

/// Takes the joiners and then the letters that `rest` starts with. Returns how many bytes they
/// are, or 0 if either is missing.
template <typename Iterator> size_t takeNeighbour(Iterator &rest, Iterator end) {
  const Iterator start = rest;
  const Iterator letters = std::find_if_not(start, end, isJoiner);
  rest = std::find_if_not(letters, end, isLetter);
  return letters == start || rest == letters ? 0 : rest - start;
}

/// How far from the word an entry may reach on one side. The first distance is 0.
template <typename Iterator> std::vector<size_t> reachesOf(Iterator rest, Iterator end) {
  std::vector<size_t> reaches = {0};
  for (size_t size = 0; reaches.size() <= kMostNeighbours && (size = takeNeighbour(rest, end)) > 0;)
    reaches.push_back(reaches.back() + size);
  return reaches;
}

} // namespace

bool isPartOfJoinedEntry(std::string_view text, const Token &token, const Options &options) {
  if (options.textDictionaries.empty() || token.context == Context::Identifier)
    return false;
  const size_t begin = token.word.begin, end = token.word.end;
  const std::string_view before =
      text.substr(0, begin).substr(begin - std::min(begin, kLongestEntryBytes));
  const std::string_view after = text.substr(end, kLongestEntryBytes);
  for (const size_t left : reachesOf(before.rbegin(), before.rend())) {
    for (const size_t right : reachesOf(after.begin(), after.end())) {
      // Hunspell tries a word both with and without its final dot.
      const size_t dot = after.substr(right).starts_with('.') ? 1 : 0;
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
