// How likely each confusion is before any neighbour is seen.
#include "tools/tables/alternatives.h"

#include "spell/lexicon/confusion_screen.h"
#include "spell/lexicon/slips.h"
#include "tools/tables/confusable_words.h"

namespace spelld::tables {
namespace {

using namespace spell;

/// A confusion in a smaller share of a word's uses could never be shown by its neighbours.
constexpr float kLowestPrior = -9.5;
/// A slip that this many projects corrected is kept, however common the word that was typed.
constexpr int kFixesOfKnownSlip = 4;

/// How many projects would be expected to make this correction, from its kind alone.
float expectedFixes(WordId typed, WordId meant, const Likeness &likeness) {
  constexpr float kShareOfWrongInflections = 2e-4;
  constexpr float kWeightOfSlips = 0.05;
  float share = likeness.inflection ? kShareOfWrongInflections : 0;
  if (likeness.oneSlip)
    share +=
        kWeightOfSlips * std::exp(-slipCost(textOf(typed), textOf(meant), tableHeader().slips));
  return share * std::exp(entryOf(meant).textFrequency());
}

float priorOf(WordId typed, WordId meant, const Likeness &likeness) {
  // One project's correction is often a change of meaning, not of spelling.
  constexpr float kDiscount = 0.7;
  // Keeps a word that the corpus hardly uses from looking like nothing but a slip.
  constexpr float kUnseenUses = 5;
  float fixes = std::max(0.0F, likeness.fixes - kDiscount) + expectedFixes(typed, meant, likeness);
  return std::log(fixes / (fixes + kUnseenUses + std::exp(entryOf(typed).textFrequency())));
}

float roughOddsOf(WordId typed, float prior) {
  using namespace confusion;
  return kBias + kPrior * prior + kTypedFrequency * entryOf(typed).textFrequency() +
         (entryOf(typed).length == 2 ? kTwoLetters : 0) +
         (textOf(typed) == "the" ? kTypedArticle : 0);
}

bool isWorthWeighing(WordId typed, WordId meant, std::span<const WordGrammar> words) {
  if (!isTrusted(typed) || !entryOf(typed).english || entryOf(typed).length < 2)
    return false;
  bool bothArticles =
      words[typed].wordClass == WordClass::Article && words[meant].wordClass == WordClass::Article;
  return words[meant].row != 0 && !entryOf(meant).offensive && !bothArticles &&
         otherEnglishSpelling(typed) != textOf(meant);
}

uint8_t fixesOf(const Confusables &pairs, const std::string &typed, const std::string &meant) {
  auto found = pairs.find({typed, meant});
  return found == pairs.end() ? 0 : std::min(found->second.fixes, UINT8_MAX);
}

} // namespace

AlternativesByTyped findAlternatives(std::span<const WordGrammar> words,
                                     const std::string &dataFolder) {
  constexpr int kProjectsOfUsedWord = 2;
  std::unordered_set<std::string> usedWords;
  for (WordId id = 0; id < words.size(); ++id)
    if (entryOf(id).english && entryOf(id).projects >= kProjectsOfUsedWord)
      usedWords.emplace(textOf(id));

  AlternativesByTyped alternatives;
  Confusables pairs = findConfusables(usedWords, dataFolder);
  for (const auto &[pair, likeness] : pairs) {
    WordId typed = findWord(pair.first);
    WordId meant = findWord(pair.second);
    if (!isWorthWeighing(typed, meant, words))
      continue;
    if (float prior = priorOf(typed, meant, likeness);
        prior >= kLowestPrior || likeness.participle || likeness.fixes >= kFixesOfKnownSlip)
      alternatives[typed].push_back({.id = meant,
                                     .roughOdds = roughOddsOf(typed, prior),
                                     .fixes = fixesOf(pairs, pair.first, pair.second),
                                     .fixesBack = fixesOf(pairs, pair.second, pair.first),
                                     .isParticiple = likeness.participle,
                                     .isUsualSlip = prior >= confusion::kPriorOfUsualSlip});
  }
  for (auto &[typed, candidates] : alternatives) {
    std::ranges::stable_sort(candidates, std::greater(), &Alternative::roughOdds);
    candidates.resize(std::min(candidates.size(), kMostAlternatives));
  }
  return alternatives;
}

} // namespace spelld::tables
