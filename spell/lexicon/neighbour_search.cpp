#include "spell/lexicon/neighbour_search.h"

#include "spell/lexicon/slips.h"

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

} // namespace

NeighbourSearch::NeighbourSearch(std::string_view word, int maxEdits)
    : letters_(letterSet(word)), shortest_(word.size() - maxEdits), lengthSpread_(2 * maxEdits) {
  forEachSearchKey(word, maxEdits, [&](uint64_t key) {
    __builtin_prefetch(bucketStartOf(key));
    keys_[keyCount_++] = key;
  });
}

void NeighbourSearch::fetchPostings() {
  constexpr size_t kPerCacheLine = 64 / sizeof(Posting);
  for (uint64_t key : keys()) {
    const std::span postings = postingsOf(key);
    __builtin_prefetch(postings.data());
    __builtin_prefetch(postings.data() + postings.size());
    for (size_t at = kPerCacheLine; at < postings.size(); at += kPerCacheLine)
      __builtin_prefetch(&postings[at]);
    postingCount_ += postings.size();
  }
}

// The filters write each item and count those that pass, since no branch could be predicted.
std::vector<WordId> NeighbourSearch::finish() const {
  std::vector<WordId> neighbours(postingCount_);
  size_t count = 0;
  const uint32_t shortest = shortest_, spread = lengthSpread_, letters = letters_;
  for (uint64_t key : keys())
    for (Posting posting : postingsOf(key)) {
      neighbours[count] = posting.id;
      count += int{posting.check == checkOf(key)} & int{posting.length - shortest <= spread};
    }

  for (WordId id : std::span(neighbours.data(), std::exchange(count, 0))) {
    neighbours[count] = id;
    count += int{lettersAreNear(letters, letterSetOf(id))};
  }

  // Forgets a word only when another takes its slot, so few come twice.
  std::array<WordId, 128> recent;
  recent.fill(kNoWord);
  for (WordId id : std::span(neighbours.data(), std::exchange(count, 0))) {
    __builtin_prefetch(&entryOf(id));
    neighbours[count] = id;
    count += int{std::exchange(recent[id % recent.size()], id) != id};
  }
  neighbours.resize(count);
  return neighbours;
}

} // namespace spelld::spell
