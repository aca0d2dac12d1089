// Similar words have the same first letter and nearly the same length, so a search reads at most
// five buckets. In real projects those are short. A file of generated words can fill one, and then
// a search for each of its words would take quadratic time.
//
// So the words of a crowded bucket are also listed under three pieces of themselves. Two edits can
// damage only two pieces, so a similar word has at least one of them unchanged. A letter is left
// out between the pieces, or one swap of neighbouring letters could damage two.
#include "spell/lexicon/suspect_index.h"

#include "spell/lexicon/slips.h"
#include "spell/lexicon/table_format.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>

namespace spelld::spell {
namespace {

/// A shorter suspect is similar to so many others that it means nothing.
constexpr size_t kShortestSimilarWord = 6;
constexpr int kMostLengthDifference = 2;
constexpr size_t kCrowdedBucket = 1024;

size_t bucketOf(char firstLetter, size_t length) {
  return symbolOf(firstLetter) * (kLongestTableWord + 1) + length;
}

struct Piece {
  uint64_t number;
  size_t begin;
  size_t size;

  /// The key of the letters at this piece's place in `word`, moved by `shift`.
  uint64_t keyIn(std::string_view word, int shift = 0) const {
    uint64_t key = number;
    for (const char letter : word.substr(begin + shift, size))
      key = key * kSymbols + symbolOf(letter);
    return key;
  }
};

std::array<Piece, 3> piecesOf(size_t length) {
  // The first letter and the two letters between the pieces belong to none.
  const size_t letters = length - 3;
  const size_t first = (letters + 1) / 3, middle = letters / 3, last = (letters + 2) / 3;
  return {{{1, 1, first}, {2, first + 2, middle}, {3, length - last, last}}};
}

} // namespace

void SuspectIndex::add(const char *text, uint32_t offset, uint32_t length, uint32_t letters) {
  if (length < kShortestSimilarWord || length > kLongestTableWord)
    return;
  buckets_.resize(kSymbols * (kLongestTableWord + 1));
  Bucket &bucket = buckets_[bucketOf(text[offset], length)];
  bucket.all.push_back({letters, offset});
  if (bucket.all.size() < kCrowdedBucket)
    return;
  for (const Entry &entry :
       std::span(bucket.all).last(bucket.byPiece.empty() ? bucket.all.size() : 1))
    for (const Piece &piece : piecesOf(length))
      bucket.byPiece[piece.keyIn({text + entry.offset, length})].push_back(entry);
}

void SuspectIndex::find(const char *text, std::string_view word,
                        std::vector<std::string_view> &found) const {
  if (buckets_.empty() || word.size() < kShortestSimilarWord)
    return;
  const uint32_t letters = letterSet(word);
  const int edits = mostEditsFrom(word);
  const size_t longest = std::min<size_t>(word.size() + edits, kLongestTableWord);
  for (size_t length = word.size() - edits; length <= longest; ++length) {
    const Bucket &bucket = buckets_[bucketOf(word[0], length)];
    const auto addFrom = [&](const std::vector<Entry> &entries) {
      for (const Entry &entry : entries)
        if (lettersAreNear(letters, entry.letters))
          found.emplace_back(text + entry.offset, length);
    };
    if (bucket.byPiece.empty()) {
      addFrom(bucket.all);
      continue;
    }
    const auto addWithPiece = [&](const Piece &piece, int shift) {
      const auto entries = bucket.byPiece.find(piece.keyIn(word, shift));
      if (entries != bucket.byPiece.end())
        addFrom(entries->second);
    };
    const auto [first, middle, last] = piecesOf(length);
    const int longerBy = static_cast<int>(word.size()) - static_cast<int>(length);
    addWithPiece(first, 0);
    addWithPiece(last, longerBy);
    // If both ends are damaged, there is one edit on each side of the middle.
    for (const int shift : {-1, 0, 1})
      if (edits > 1 && std::abs(longerBy - shift) <= 1)
        addWithPiece(middle, shift);
  }
}

bool SuspectIndex::couldBeSimilar(std::string_view first, std::string_view second) {
  return first[0] == second[0] &&
         std::abs(std::ssize(first) - std::ssize(second)) <= kMostLengthDifference &&
         lettersAreNear(letterSet(first), letterSet(second));
}

int SuspectIndex::mostEditsFrom(std::string_view word) {
  constexpr size_t kLongEnoughForTwoEdits = 9;
  return word.size() < kLongEnoughForTwoEdits ? 1 : 2;
}

} // namespace spelld::spell
