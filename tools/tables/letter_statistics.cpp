// Slip costs, counted from the mined misspellings, and the letter sequences of English.
#include "spell/lexicon/slips.h"
#include "tools/tables/word_facts.h"

#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

namespace spelld::tables {
namespace {

using spell::kEdgeSymbol;
using spell::kSymbols;
using spell::SlipCosts;
using spell::symbolOf;
using Counts = std::array<std::array<double, kSymbols>, kSymbols>;

struct SlipCounts {
  Counts replaced{}, dropped{}, added{}, swapped{};
  /// The chances to slip: each letter that was meant, after the one before it.
  Counts chances{};

  /// `typed` is one edit from `meant`.
  void count(std::string_view typed, std::string_view meant, double weight) {
    size_t at = std::ranges::mismatch(typed, meant).in1 - typed.begin();
    int before = at == 0 ? kEdgeSymbol : symbolOf(meant[at - 1]);
    if (typed.size() < meant.size())
      dropped[before][symbolOf(meant[at])] += weight;
    else if (typed.size() > meant.size())
      added[before][symbolOf(typed[at])] += weight;
    else if (typed.substr(at + 1) == meant.substr(at + 1))
      replaced[symbolOf(meant[at])][symbolOf(typed[at])] += weight;
    else
      swapped[symbolOf(meant[at])][symbolOf(meant[at + 1])] += weight;

    before = kEdgeSymbol;
    for (char letter : meant) {
      chances[before][symbolOf(letter)] += weight;
      before = symbolOf(letter);
    }
  }
};

double sum(const std::array<double, kSymbols> &row) {
  return std::accumulate(row.begin(), row.end(), 0.0);
}

/// Rates, pulled towards the mean of their kind as if one more slip had been seen.
SlipCosts::BySymbols toCosts(const Counts &slips, const Counts &chances) {
  double allSlips = 1, allChances = 1;
  for (int row = 0; row < kSymbols; ++row) {
    allSlips += sum(slips[row]);
    allChances += sum(chances[row]);
  }
  SlipCosts::BySymbols costs{};
  for (int row = 0; row < kSymbols; ++row)
    for (int column = 0; column < kSymbols; ++column)
      costs[row][column] =
          -std::log((slips[row][column] + 1) / (chances[row][column] + allChances / allSlips));
  return costs;
}

} // namespace

SlipCosts countSlips(const Words &words) {
  SlipCounts counts;
  for (const auto &[typed, facts] : words)
    for (const auto &[meant, projects] : facts.corrections)
      if (!facts.entry.english && projects > 0 && fitsTable(meant) &&
          spell::EditCounter(typed).editsTo(meant) == 1)
        counts.count(typed, meant, std::min(projects, 3));

  Counts letterChances{};
  for (int letter = 0; letter < kSymbols; ++letter)
    letterChances[letter].fill(sum(counts.chances[letter]));
  return {toCosts(counts.replaced, letterChances), toCosts(counts.dropped, counts.chances),
          toCosts(counts.added, letterChances), toCosts(counts.swapped, counts.chances)};
}

decltype(spell::TableHeader::letterSteps) countLetterSequences(const Words &words) {
  std::vector<Counts> trigrams(kSymbols);
  Counts bigrams{};
  for (const auto &[word, facts] : words) {
    if (!facts.entry.english || facts.entry.projects == 0)
      continue;
    int first = kEdgeSymbol, second = kEdgeSymbol;
    for (size_t i = 0; i <= word.size(); ++i) {
      int third = i < word.size() ? symbolOf(word[i]) : kEdgeSymbol;
      ++trigrams[first][second][third];
      ++bigrams[second][third];
      first = std::exchange(second, third);
    }
  }

  constexpr double kBigramWeight = 5;
  decltype(spell::TableHeader::letterSteps) steps{};
  for (size_t i = 0; i < steps.size(); ++i) {
    size_t first = i / kSymbols / kSymbols, second = i / kSymbols % kSymbols, third = i % kSymbols;
    double afterOne = (bigrams[second][third] + 1) / (sum(bigrams[second]) + kSymbols);
    double afterTwo = (trigrams[first][second][third] + kBigramWeight * afterOne) /
                      (sum(trigrams[first][second]) + kBigramWeight);
    steps[i] = std::min(255.0, -std::log(afterTwo) * spell::kFrequencySteps);
  }
  return steps;
}

} // namespace spelld::tables
