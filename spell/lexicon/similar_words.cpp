#include "spell/lexicon/similar_words.h"

#include "spell/lexicon/slips.h"
#include "support/assert.h"

#include <cstdlib>
#include <utility>

namespace spelld::spell {
namespace {

const uint32_t *bucketStartOf(uint64_t key) {
  return tableSection<uint32_t>(tableHeader().bucketStarts) + bucketOf(key);
}

std::span<const Posting> postingsOf(uint64_t key) {
  const auto *postings = tableSection<Posting>(tableHeader().postings);
  return {postings + bucketStartOf(key)[0], postings + bucketStartOf(key)[1]};
}

/// The keys of a word. Nearly every look-up misses the processor's cache, so this also starts to
/// fetch the postings of all the keys, and the waits overlap.
std::vector<uint64_t> searchKeysOf(std::string_view word, int maxEdits) {
  constexpr size_t kMostKeys = 32, kPostingsInCacheLine = 64 / sizeof(Posting);
  std::vector<uint64_t> keys;
  keys.reserve(kMostKeys);
  forEachSearchKey(word, maxEdits, [&](uint64_t key) {
    __builtin_prefetch(bucketStartOf(key));
    keys.push_back(key);
  });
  for (const uint64_t key : keys) {
    const std::span postings = postingsOf(key);
    for (size_t at = 0; at < postings.size(); at += kPostingsInCacheLine)
      __builtin_prefetch(&postings[at]);
  }
  return keys;
}

} // namespace

std::vector<WordId> similarTableWords(std::string_view word, int maxEdits) {
  SPELLD_ASSERT(word.size() <= kLongestTableWord);
  const uint32_t letters = letterSet(word);
  std::vector<WordId> similar;
  for (const uint64_t key : searchKeysOf(word, maxEdits))
    for (const Posting posting : postingsOf(key))
      if (posting.check == checkOf(key) &&
          std::abs(static_cast<int>(posting.length) - static_cast<int>(word.size())) <= maxEdits)
        similar.push_back(posting.id);
  std::erase_if(similar, [&](WordId id) { return !lettersAreNear(letters, letterSetOf(id)); });

  // Removes most duplicates, and is much quicker than sorting.
  std::array<WordId, 128> recent;
  recent.fill(kNoWord);
  std::erase_if(similar,
                [&](WordId id) { return std::exchange(recent[id % recent.size()], id) == id; });
  return similar;
}

} // namespace spelld::spell
