// A word that was written for one like it, and a bare verb where a participle belongs.
#include "spell/grammar/confusion_weights.h"
#include "spell/grammar/rules.h"

namespace spelld::spell {
namespace {

constexpr ConfusionWeights kWeights = {
#include "spell/data/confusion_weights.inc"
};

/// Log odds. Each is set so that its rule is right about 97 times in 100.
constexpr float kOddsOfConfusion = 2.3F;
constexpr float kOddsOfParticiple = 2.6F;
constexpr float kOddsOfFurtherSuggestion = 0;

float oddsOf(const ConfusionFeatures &features) {
  float odds = kWeights.oddsOf(features);
  // Too rare for the fit to learn: what is no noun and takes an object is nothing that one has.
  bool isVerbAfterHave =
      features.afterHave > 0 && features.onlyVerb > 0 && features.beforeArticle > 0;
  return isVerbAfterHave ? std::max(odds, kOddsOfParticiple) : odds;
}

} // namespace

std::optional<Finding> findConfusion(const Spot &spot) {
  std::vector<Confusion> confusions = possibleConfusions(spot);
  std::vector<std::pair<float, const Confusion *>> ranked;
  for (const Confusion &confusion : confusions)
    if (float odds = oddsOf(confusion.features); odds > kOddsOfFurtherSuggestion)
      ranked.emplace_back(odds, &confusion);
  if (ranked.empty())
    return std::nullopt;

  std::ranges::sort(ranked, std::greater());
  auto [bestOdds, best] = ranked.front();
  if (bestOdds < (best->lacksParticiple ? kOddsOfParticiple : kOddsOfConfusion))
    return std::nullopt;
  Finding finding = spot.finding(best->lacksParticiple ? Rule::Participle : Rule::Confusion);
  for (auto [odds, confusion] : ranked)
    finding.suggestions.push_back(spot.inSameStyle(textOf(confusion->meant)));
  return finding;
}

} // namespace spelld::spell
