#include "spell/lexicon/word_table.h"

namespace spelld::spell {
namespace {

std::span<const Replacement> replacementsOf(WordId id, uint32_t section, uint32_t count) {
  if (id == kNoWord)
    return {};
  std::span all(tableSection<Replacement>(section), count);
  return std::ranges::equal_range(all, id, {}, &Replacement::word);
}

} // namespace

TwoWordSplits::TwoWordSplits(std::string_view word) {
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

} // namespace spelld::spell
