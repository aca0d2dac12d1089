#include "spell/lexicon/word_table.h"

#include "spell/lexicon/slips.h"

#include <utility>

namespace spelld::spell {
namespace {

std::span<const Replacement> replacementsOf(WordId id, uint32_t section, uint32_t count) {
  if (id == kNoWord)
    return {};
  std::span all(tableSection<Replacement>(section), count);
  return std::ranges::equal_range(all, id, {}, &Replacement::word);
}

} // namespace

Cuts::Cuts(std::string_view word) {
  // Most look-ups miss the cache, so all are asked for before any is awaited.
  PaddedWord padded(word);
  for (size_t at = 1; at < word.size(); ++at)
    for (uint64_t hash : {padded.hash(0, at), padded.hash(at, word.size())})
      prefetchRare(hash);
  for (size_t at = 1; at < word.size(); ++at) {
    heads[at] = findRare(padded.hash(0, at));
    tails[at] = findRare(padded.hash(at, word.size()));
    __builtin_prefetch(&entryOf(heads[at]));
    __builtin_prefetch(&entryOf(tails[at]));
  }
}

std::span<const Replacement> knownCorrections(WordId id) {
  if (entryOf(id).fixes == 0 && !entryOf(id).misinflected)
    return {};
  return replacementsOf(id, tableHeader().corrections, tableHeader().correctionCount);
}

std::string_view otherEnglishSpelling(WordId id) {
  auto variants = replacementsOf(id, tableHeader().variants, tableHeader().variantCount);
  return variants.empty() ? std::string_view() : textOf(variants.front());
}

bool holdsOffensiveWord(std::string_view phrase) {
  size_t gap = phrase.find_first_of(" -'");
  return entryOf(findWord(phrase.substr(0, gap))).offensive ||
         (gap != std::string_view::npos && holdsOffensiveWord(phrase.substr(gap + 1)));
}

LetterCost letterCost(std::string_view word) {
  LetterCost cost;
  int history = kEdgeSymbol * kSymbols + kEdgeSymbol;
  for (size_t i = 0; i <= word.size(); ++i) {
    int trigram = history * kSymbols + (i < word.size() ? symbolOf(word[i]) : kEdgeSymbol);
    float nats = tableHeader().letterSteps[trigram] / kFrequencySteps;
    cost.total += nats;
    cost.worst = std::max(cost.worst, nats);
    history = trigram % (kSymbols * kSymbols);
  }
  return cost;
}

std::vector<WordId> findNeighbours(std::string_view word, int maxEdits) {
  const auto *starts = tableSection<uint32_t>(tableHeader().bucketStarts);
  const auto *postings = tableSection<Posting>(tableHeader().postings);
  // Nearly every step is a cache miss, so each is done for all keys before the next begins.
  std::array<uint64_t, 32> storage;
  size_t keyCount = 0;
  forEachSearchKey(word, maxEdits, [&](uint64_t key) {
    __builtin_prefetch(starts + bucketOf(key));
    storage[keyCount++] = key;
  });
  std::span keys(storage.data(), keyCount);
  size_t postingCount = 0;
  for (uint64_t key : keys) {
    __builtin_prefetch(postings + starts[bucketOf(key)]);
    postingCount += starts[bucketOf(key) + 1] - starts[bucketOf(key)];
  }

  // The filters write each item and count those that pass, since no branch could be predicted.
  std::vector<WordId> neighbours(postingCount);
  size_t count = 0;
  const uint32_t shortest = word.size() - maxEdits, spread = 2 * maxEdits;
  for (uint64_t key : keys)
    for (Posting posting :
         std::span(postings + starts[bucketOf(key)], postings + starts[bucketOf(key) + 1])) {
      neighbours[count] = posting.id;
      count += int{posting.check == checkOf(key)} & int{posting.length - shortest <= spread};
    }

  const auto *entries = tableSection<WordEntry>(tableHeader().entries);
  const uint32_t letters = letterSet(word);
  // Forgets a word only when another takes its slot, so few come twice.
  std::array<WordId, 256> recent;
  recent.fill(kNoWord);
  for (WordId id : std::span(neighbours.data(), std::exchange(count, 0))) {
    neighbours[count] = id;
    count += int{std::exchange(recent[id % recent.size()], id) != id} &
             int{lettersAreNear(letters, entries[id].letters)};
  }
  neighbours.resize(count);
  return neighbours;
}

} // namespace spelld::spell
