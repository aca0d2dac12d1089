#include "spell/lexicon/word_table.h"

#include "spell/lexicon/slips.h"

#include <cstdlib>

namespace spelld::spell {
namespace {

std::span<const Replacement> replacementsOf(WordId id, uint32_t section, uint32_t count) {
  if (id == kNoWord)
    return {};
  std::span all(tableSection<Replacement>(section), count);
  return std::ranges::equal_range(all, id, {}, &Replacement::word);
}

} // namespace

std::span<const Replacement> knownCorrections(WordId id) {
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

void findNeighbours(std::string_view word, int maxEdits, std::vector<WordId> &neighbours) {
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
  for (uint64_t key : keys)
    __builtin_prefetch(postings + starts[bucketOf(key)]);

  int length = word.size();
  for (uint64_t key : keys)
    for (uint32_t at = starts[bucketOf(key)]; at < starts[bucketOf(key) + 1]; ++at)
      if (Posting posting = postings[at];
          posting.check == checkOf(key) && std::abs(posting.length - length) <= maxEdits) {
        __builtin_prefetch(&entryOf(posting.id));
        neighbours.push_back(posting.id);
      }

  uint32_t letters = letterSet(word);
  std::erase_if(neighbours,
                [&](WordId id) { return !lettersAreNear(letters, entryOf(id).letters); });
  std::ranges::sort(neighbours);
  neighbours.erase(std::ranges::unique(neighbours).begin(), neighbours.end());
}

} // namespace spelld::spell
