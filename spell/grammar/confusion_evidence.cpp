#include "spell/grammar/confusion_evidence.h"

#include "spell/grammar/confusion_screen.h"
#include "spell/grammar/context_model.h"
#include "spell/grammar/grammar_table.h"
#include "spell/grammar/word_pairs.h"
#include "support/bytes.h"

namespace spelld::spell {
namespace {

using namespace bytes;

/// How many tokens on each side count as the same sentence.
constexpr size_t kNearby = 7;

WordRole roleOf(WordId id) { return grammarOf(id).role; }
float fitAsNoun(WordId id) { return pairFit(grammarHeader().the, id); }

bool mayBeNoun(WordId id) {
  constexpr float kPairFitOfNoun = -1.5;
  return fitAsNoun(id) > kPairFitOfNoun;
}

bool endsLikePlural(std::string_view word) { return word.ends_with('s') && !word.ends_with("ss"); }

bool isOneOfWords(WordId id, std::initializer_list<std::string_view> words) {
  return isTrusted(id) && std::ranges::count(words, textOf(id)) > 0;
}

Passage tokensBefore(const Spot &spot, size_t count) {
  return spot.passage.first(spot.index).last(std::min(spot.index, count));
}

Passage tokensAfter(const Spot &spot, size_t count) {
  Passage rest = spot.passage.subspan(spot.index + 1);
  return rest.first(std::min(rest.size(), count));
}

/// The first of the adverbs that lead up to the spot, or the spot itself.
Spot startOfPhrase(Spot spot) {
  constexpr int kMostAdverbs = 3;
  for (int i = 0; i < kMostAdverbs && roleOf(spot.previousId()) == WordRole::Adverb; ++i)
    spot = spot.movedTo(*spot.previous());
  return spot;
}

/// The form of `be` or `have` that the spot's word completes, or null.
const Token *auxiliaryBefore(const Spot &spot) {
  const Token *token = startOfPhrase(spot).previous();
  return token && roleOf(token->id) == WordRole::Auxiliary && isWordOfSentence(*token) ? token
                                                                                       : nullptr;
}

bool isFormOfHave(const Token &auxiliary) {
  return textOf(auxiliary.id).starts_with("ha") || textOf(auxiliary.id).ends_with("'ve");
}

/// Whether the word after an auxiliary is plainly a thing or a name, and no verb.
bool namesThing(const Spot &spot, const Token &auxiliary) {
  // `pass/fail`, `continue'd`, `create()`
  if (isOneOf(at(spot.text, spot.token().word.end), "/'(=_"))
    return true;
  // `has uses`, `has execute permission`
  if (isFormOfHave(auxiliary))
    return endsLikePlural(spot.written()) || (spot.next() && mayBeNoun(spot.nextId()));
  // `the rest must be updates`
  if (endsLikePlural(spot.written()) && mayBeNoun(spot.token().id) && !spot.next())
    return true;
  // `Is call in progress?`
  if (isUpper(spot.text[auxiliary.word.begin]) && !textOf(auxiliary.id).starts_with("be"))
    return true;
  // `the port is write only`
  if (isOneOfWords(spot.nextId(), {"only"}) && !spot.movedTo(*spot.next()).next())
    return true;
  // `there may be changes`
  constexpr size_t kReachOfThere = 4;
  return std::ranges::any_of(
      tokensBefore(spot.movedTo(auxiliary), kReachOfThere),
      [](const Token &token) { return isOneOfWords(token.id, {"there", "there's"}); });
}

bool passesScreen(const Spot &spot, const Rival &rival, float gainBefore, float gainAfter) {
  using namespace confusion;
  const Token *auxiliary = rival.isParticiple ? auxiliaryBefore(spot) : nullptr;
  if (auxiliary && namesThing(spot, *auxiliary))
    return false;
  if (auxiliary && roleOf(spot.token().id) == WordRole::OnlyVerb)
    return true;
  float odds = rival.roughOdds + kPairGain * (gainBefore + gainAfter) +
               (auxiliary ? kParticipleAfterAuxiliary : 0);
  return std::max(gainBefore, gainAfter) >= rival.leastGain() && odds >= kLeastRoughOdds;
}

void describeTyped(WordId typed, ConfusionFeatures &features) {
  const WordEntry &entry = entryOf(typed);
  features.typedFrequency = entry.textFrequency();
  features.twoLetters = entry.length == 2;
  features.threeLetters = entry.length == 3;
  features.typedThe = typed == grammarHeader().the;
  features.typedInEd = textOf(typed).ends_with("ed");
  features.typedInS = endsLikePlural(textOf(typed));
  features.typedApostrophe = contains(textOf(typed), "'");
  features.onlyVerb = roleOf(typed) == WordRole::OnlyVerb;
  features.verbOrNoun = roleOf(typed) == WordRole::VerbOrNoun;
  features.typedAsNoun = fitAsNoun(typed);
  features.typedAsVerb = pairFit(findWord("to"), typed);
  features.typedAsAdjective = pairFit(findWord("be"), typed);
}

void describeSentence(const Spot &spot, ConfusionFeatures &features) {
  auto isPlural = [&](const Token &token) {
    constexpr size_t kShortestPlural = 4;
    std::string_view word = token.textIn(spot.text);
    return word.size() >= kShortestPlural && endsLikePlural(word) && mayBeNoun(token.id);
  };
  features.hasPrevious = spot.previous() != nullptr;
  features.previousAsNoun = fitAsNoun(spot.previousId());
  features.previousPlural = spot.previous() && isPlural(*spot.previous());
  features.afterArticle = roleOf(spot.previousId()) == WordRole::Article;
  // In `the names of a file that exist`, the verb's subject is out of the model's reach.
  features.afterRelative = isOneOfWords(startOfPhrase(spot).previousId(), {"that", "which", "who"});
  features.pluralEarlier = std::ranges::any_of(tokensBefore(spot, kNearby), isPlural);
  features.afterRelativeOfPlural = features.afterRelative * features.pluralEarlier;

  features.hasNext = spot.next() != nullptr;
  features.nextAsNoun = fitAsNoun(spot.nextId());
  features.nextPlural = spot.next() && isPlural(*spot.next());
  features.beforeArticle = roleOf(spot.nextId()) == WordRole::Article;
  features.beforeConjunction = isOneOfWords(spot.nextId(), {"and", "or"});
}

void describeWriting(const Spot &spot, ConfusionFeatures &features) {
  const Token &token = spot.token();
  features.inString = token.context == Context::String;
  features.capitalized = isUpper(spot.written().front());
  features.startsPassage = spot.index == 0;
  features.signBefore =
      token.word.begin > 0 && !isOneOf(spot.text[token.word.begin - 1], " \t\r\n\"");
  features.signAfter =
      token.word.end < spot.text.size() && !isOneOf(spot.text[token.word.end], " \r\n,.;\"\\");
  for (Passage side : {tokensBefore(spot, kNearby), tokensAfter(spot, kNearby)})
    for (const Token &other : side) {
      features.typedNearby = features.typedNearby > 0 || other.id == token.id;
      features.codeNearby += other.isPlain() && entryOf(other.id).english ? 0 : 1.0F / kNearby;
    }
}

bool isFormInS(std::string_view form, std::string_view base) {
  std::string_view stem = base.substr(0, base.size() - 1);
  return (form.starts_with(base) && isAnyOf(form.substr(base.size()), {"s", "es"})) ||
         (base.ends_with('y') && form.starts_with(stem) && form.substr(stem.size()) == "ies");
}

std::string withoutApostrophes(std::string_view word) {
  std::string letters(word);
  std::erase(letters, '\'');
  return letters;
}

void describeRival(std::string_view typed, const Rival &rival, ConfusionFeatures &features) {
  std::string_view meant = textOf(rival.id);
  features.meantFrequency = entryOf(rival.id).textFrequency();
  features.meantAsNoun = fitAsNoun(rival.id);
  features.roughOdds = rival.roughOdds;
  features.fixes = std::log1p(static_cast<float>(rival.fixes));
  features.fixesBack = std::log1p(static_cast<float>(rival.fixesBack));
  features.addsS = isFormInS(meant, typed);
  features.dropsS = isFormInS(typed, meant);
  features.participle = rival.isParticiple;
  features.eitherInIng = typed.ends_with("ing") || meant.ends_with("ing");
  features.onlyApostrophe = withoutApostrophes(typed) == withoutApostrophes(meant);
  features.longer = meant.size() > typed.size();
  features.shorter = meant.size() < typed.size();
}

/// The rivals that pass the screen, with the features of their pairs alone.
std::vector<std::pair<const Rival *, ConfusionFeatures>> screenRivals(const Spot &spot) {
  WordId before = spot.previousId();
  WordId after = spot.nextId();
  for (const Rival &rival : rivalsOf(spot.token().id)) {
    prefetchPair(before, rival.id);
    prefetchPair(rival.id, after);
  }
  float typedBefore = pairFit(before, spot.token().id);
  float typedAfter = pairFit(spot.token().id, after);
  std::vector<std::pair<const Rival *, ConfusionFeatures>> passed;
  for (const Rival &rival : rivalsOf(spot.token().id)) {
    float meantBefore = pairFit(before, rival.id);
    float meantAfter = pairFit(rival.id, after);
    if (passesScreen(spot, rival, meantBefore - typedBefore, meantAfter - typedAfter))
      passed.emplace_back(&rival, ConfusionFeatures{.typedPairBefore = typedBefore,
                                                    .typedPairAfter = typedAfter,
                                                    .meantPairBefore = meantBefore,
                                                    .meantPairAfter = meantAfter});
  }
  return passed;
}

} // namespace

std::vector<Confusion> possibleConfusions(const Spot &spot) {
  auto rivals = screenRivals(spot);
  if (rivals.empty() || !spot.hasOrdinaryCase() || spot.isInColumns())
    return {};

  WordId typed = spot.token().id;
  // The model takes long enough to hide the wait for these.
  for (WordId before : {grammarHeader().the, findWord("to"), findWord("be")})
    prefetchPair(before, typed);
  for (WordId noun : {spot.previousId(), spot.nextId(), rivals.front().first->id})
    prefetchPair(grammarHeader().the, noun);
  Expectation expectation(spot);
  std::vector<Confusion> confusions;
  for (auto &[rival, features] : rivals) {
    describeTyped(typed, features);
    describeRival(textOf(typed), *rival, features);
    describeSentence(spot, features);
    describeWriting(spot, features);
    features.typedFit = expectation.fitOf(typed);
    features.meantFit = expectation.fitOf(rival->id);
    features.knownNeighbours = static_cast<float>(expectation.knownNeighbours());
    const Token *auxiliary = rival->isParticiple ? auxiliaryBefore(spot) : nullptr;
    features.afterAuxiliary = auxiliary != nullptr;
    features.afterBe = auxiliary && textOf(auxiliary->id).starts_with("be");
    features.afterHave = auxiliary && isFormOfHave(*auxiliary);
    confusions.push_back({rival->id, auxiliary != nullptr, features});
  }
  return confusions;
}

} // namespace spelld::spell
