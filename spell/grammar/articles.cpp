// `a` before a vowel, and `an` before a consonant.
#include "spell/grammar/context_model.h"
#include "spell/grammar/marks.h"
#include "spell/grammar/rules.h"
#include "spell/grammar/sound.h"
#include "spell/grammar/word_pairs.h"
#include "support/bytes.h"

namespace spelld::spell {
namespace {

using namespace bytes;

/// Where an article fits worse than this, `a` is a variable or `an` is a word of another language.
constexpr float kWorstFitOfArticle = -0.5;
/// Before a word that often has an article, the counts make up for the model's doubt.
constexpr float kFitOfUsualPair = 1;
constexpr float kWorstFitInUsualPair = -2.5;
/// Where it fits this well, nothing else was meant.
constexpr float kFitOfSafeFix = 2.7;
/// How much likelier than `and` the article must be, to be put in unseen.
constexpr float kLeadOfSafeFix = 4;

Sound soundAfter(const Spot &spot, Sound expected) {
  std::string_view rest = spot.text.substr(spot.token().word.end);
  if (at(rest, 0) == ' ' && is(at(rest, 1), kDigit))
    return soundOfNumber(rest.substr(1));
  size_t index = spot.index + 1;
  if (index == spot.passage.size())
    return Sound::Either;
  const Token &next = spot.passage[index];
  if (next.word.begin != next.word.nameBegin ||
      !(spot.next() || followsDirectly(spot.text, spot.passage, index)))
    return Sound::Either;
  return soundOfWord(spot.text, next, expected);
}

/// A plain English word that projects put after the right article. That leaves out plurals, before
/// which the fault is another, and names, which people say as they like.
bool isBeforeCommonWord(const Spot &spot, std::string_view article) {
  constexpr size_t kLongestAbbreviation = 3;
  const Token *next = spot.next();
  return next && entryOf(next->id).english && entryOf(next->id).length > kLongestAbbreviation &&
         !textOf(next->id).ends_with('s') && !isUpper(spot.text[next->word.begin]) &&
         pairFit(findWord(article), next->id) > 0;
}

/// As in `plan A`. After a label, a dash or a parameter's name, a capital starts a sentence.
bool isCapitalOfName(const Spot &spot) {
  return isUpper(spot.written().front()) &&
         (isInCapitals(spot.written()) || (spot.previous() && !spot.startsLine()));
}

float likelihoodOf(WordId id, const Expectation &expectation) {
  return expectation.fitOf(id) + grammarOf(id).firstSteps / kFrequencySteps;
}

} // namespace

std::optional<Finding> findWrongArticle(const Spot &spot) {
  std::string_view typed = textOf(spot.token().id);
  if (typed == "the")
    return std::nullopt;
  Sound sound = soundAfter(spot, typed == "a" ? Sound::Consonant : Sound::Vowel);
  std::string_view meant = sound == Sound::Vowel ? "an" : "a";
  if (sound == Sound::Either || typed == meant || isCapitalOfName(spot) ||
      (typed == "a" && spot.isNearVariableB()) || spot.isInColumns())
    return std::nullopt;

  Expectation expectation(spot);
  Finding finding = spot.finding(Rule::Article);
  finding.suggestions = {spot.inSameStyle(meant)};
  float leadOverAnd =
      likelihoodOf(findWord(meant), expectation) - likelihoodOf(findWord("and"), expectation);
  if (typed == "an" && spot.previous() && spot.next() && leadOverAnd < 0) {
    finding.suggestions.insert(finding.suggestions.begin(), spot.inSameStyle("and"));
    return finding;
  }
  // The model has seen too little of most words to know their sound, so either article will do.
  float fit = std::max(expectation.fitOf(grammarHeader().a), expectation.fitOf(grammarHeader().an));
  bool isUsualPair = pairFit(findWord(meant), spot.nextId()) >= kFitOfUsualPair;
  if (fit < (isUsualPair ? kWorstFitInUsualPair : kWorstFitOfArticle))
    return std::nullopt;
  if (fit >= kFitOfSafeFix && leadOverAnd >= kLeadOfSafeFix && isBeforeCommonWord(spot, meant))
    markAsCertain(finding);
  return finding;
}

} // namespace spelld::spell
