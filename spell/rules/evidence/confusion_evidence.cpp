#include "spell/rules/evidence/confusion_evidence.h"

#include "spell/lexicon/confusion_screen.h"
#include "spell/lexicon/grammar_table.h"
#include "spell/lexicon/word_pairs.h"
#include "spell/rules/evidence/context_model.h"
#include "support/bytes.h"

namespace spelld::spell {
namespace {

using namespace bytes;

/// How many tokens on each side count as the same sentence.
constexpr size_t kNearby = 7;

WordClass classOfWord(WordId id) { return grammarOf(id).wordClass; }
float fitAsNoun(WordId id) { return pairFit(grammarHeader().the, id); }

bool mayBeNoun(WordId id) {
  constexpr float kPairFitOfNoun = -1.5;
  return fitAsNoun(id) > kPairFitOfNoun;
}

bool endsLikePlural(std::string_view word) { return word.ends_with('s') && !word.ends_with("ss"); }

bool isOneOfWords(WordId id, std::initializer_list<std::string_view> words) {
  return isTrusted(id) && std::ranges::count(words, textOf(id)) > 0;
}

Passage tokensBefore(const Cursor &cursor, size_t count) {
  return cursor.passage.first(cursor.index).last(std::min(cursor.index, count));
}

Passage tokensAfter(const Cursor &cursor, size_t count) {
  Passage rest = cursor.passage.subspan(cursor.index + 1);
  return rest.first(std::min(rest.size(), count));
}

/// The first of the adverbs that lead up to the cursor, or the cursor itself.
Cursor startOfPhrase(Cursor cursor) {
  constexpr int kMostAdverbs = 3;
  for (int i = 0; i < kMostAdverbs && classOfWord(cursor.previousId()) == WordClass::Adverb; ++i)
    cursor = cursor.movedTo(*cursor.previous());
  return cursor;
}

bool isFormOfHave(const Token &auxiliary) {
  return textOf(auxiliary.id).starts_with("ha") || textOf(auxiliary.id).ends_with("'ve");
}

/// Whether the word after an auxiliary is plainly a thing or a name, and no verb.
bool namesThing(const Cursor &cursor, const Token &auxiliary) {
  // `pass/fail`, `continue'd`, `create()`
  if (isOneOf(at(cursor.text, cursor.token().word.end), "/'(=_"))
    return true;
  // `has uses`, `has execute permission`
  if (isFormOfHave(auxiliary))
    return endsLikePlural(cursor.written()) || (cursor.next() && mayBeNoun(cursor.nextId()));
  // `the rest must be updates`
  if (endsLikePlural(cursor.written()) && mayBeNoun(cursor.token().id) && !cursor.next())
    return true;
  // `Is call in progress?`
  if (isUpper(cursor.text[auxiliary.word.begin]) && !textOf(auxiliary.id).starts_with("be"))
    return true;
  // `the port is write only`
  if (isOneOfWords(cursor.nextId(), {"only"}) && !cursor.movedTo(*cursor.next()).next())
    return true;
  // `there may be changes`
  constexpr size_t kReachOfThere = 4;
  return std::ranges::any_of(
      tokensBefore(cursor.movedTo(auxiliary), kReachOfThere),
      [](const Token &token) { return isOneOfWords(token.id, {"there", "there's"}); });
}

bool passesScreen(const Cursor &cursor, const Alternative &alternative, float gainBefore,
                  float gainAfter) {
  using namespace confusion;
  const Token *auxiliary = alternative.isParticiple ? auxiliaryBefore(cursor) : nullptr;
  if (auxiliary && namesThing(cursor, *auxiliary))
    return false;
  if (auxiliary && classOfWord(cursor.token().id) == WordClass::OnlyVerb)
    return true;
  float odds = alternative.roughOdds + kPairGain * (gainBefore + gainAfter) +
               (auxiliary ? kParticipleAfterAuxiliary : 0);
  return std::max(gainBefore, gainAfter) >= alternative.leastGain() && odds >= kLeastRoughOdds;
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
  features.onlyVerb = classOfWord(typed) == WordClass::OnlyVerb;
  features.verbOrNoun = classOfWord(typed) == WordClass::VerbOrNoun;
  features.typedAsNoun = fitAsNoun(typed);
  features.typedAsVerb = pairFit(findWord("to"), typed);
  features.typedAsAdjective = pairFit(findWord("be"), typed);
}

void describeSentence(const Cursor &cursor, ConfusionFeatures &features) {
  auto isPlural = [&](const Token &token) {
    constexpr size_t kShortestPlural = 4;
    std::string_view word = token.textIn(cursor.text);
    return word.size() >= kShortestPlural && endsLikePlural(word) && mayBeNoun(token.id);
  };
  features.hasPrevious = cursor.previous() != nullptr;
  features.previousAsNoun = fitAsNoun(cursor.previousId());
  features.previousPlural = cursor.previous() && isPlural(*cursor.previous());
  features.afterArticle = classOfWord(cursor.previousId()) == WordClass::Article;
  // In `the names of a file that exist`, the verb's subject is out of the model's reach.
  features.afterRelative =
      isOneOfWords(startOfPhrase(cursor).previousId(), {"that", "which", "who"});
  features.pluralEarlier = std::ranges::any_of(tokensBefore(cursor, kNearby), isPlural);
  features.afterRelativeOfPlural = features.afterRelative * features.pluralEarlier;

  features.hasNext = cursor.next() != nullptr;
  features.nextAsNoun = fitAsNoun(cursor.nextId());
  features.nextPlural = cursor.next() && isPlural(*cursor.next());
  features.beforeArticle = classOfWord(cursor.nextId()) == WordClass::Article;
  features.beforeConjunction = isOneOfWords(cursor.nextId(), {"and", "or"});
}

void describeWriting(const Cursor &cursor, ConfusionFeatures &features) {
  const Token &token = cursor.token();
  features.inString = token.context == Context::String;
  features.capitalized = isUpper(cursor.written().front());
  features.startsPassage = cursor.index == 0;
  features.signBefore =
      token.word.begin > 0 && !isOneOf(cursor.text[token.word.begin - 1], " \t\r\n\"");
  features.signAfter =
      token.word.end < cursor.text.size() && !isOneOf(cursor.text[token.word.end], " \r\n,.;\"\\");
  for (Passage side : {tokensBefore(cursor, kNearby), tokensAfter(cursor, kNearby)})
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

void describeAlternative(std::string_view typed, const Alternative &alternative,
                         ConfusionFeatures &features) {
  std::string_view meant = textOf(alternative.id);
  features.meantFrequency = entryOf(alternative.id).textFrequency();
  features.meantAsNoun = fitAsNoun(alternative.id);
  features.roughOdds = alternative.roughOdds;
  features.fixes = std::log1p(static_cast<float>(alternative.fixes));
  features.fixesBack = std::log1p(static_cast<float>(alternative.fixesBack));
  features.addsS = isFormInS(meant, typed);
  features.dropsS = isFormInS(typed, meant);
  features.participle = alternative.isParticiple;
  features.eitherInIng = typed.ends_with("ing") || meant.ends_with("ing");
  features.onlyApostrophe = withoutApostrophes(typed) == withoutApostrophes(meant);
  features.longer = meant.size() > typed.size();
  features.shorter = meant.size() < typed.size();
}

/// The alternatives that pass the screen, with the features of their pairs alone.
std::vector<std::pair<const Alternative *, ConfusionFeatures>>
screenAlternatives(const Cursor &cursor) {
  WordId before = cursor.previousId();
  WordId after = cursor.nextId();
  for (const Alternative &alternative : alternativesOf(cursor.token().id)) {
    prefetchPair(before, alternative.id);
    prefetchPair(alternative.id, after);
  }
  float typedBefore = pairFit(before, cursor.token().id);
  float typedAfter = pairFit(cursor.token().id, after);
  std::vector<std::pair<const Alternative *, ConfusionFeatures>> passed;
  for (const Alternative &alternative : alternativesOf(cursor.token().id)) {
    float meantBefore = pairFit(before, alternative.id);
    float meantAfter = pairFit(alternative.id, after);
    if (passesScreen(cursor, alternative, meantBefore - typedBefore, meantAfter - typedAfter))
      passed.emplace_back(&alternative, ConfusionFeatures{.typedPairBefore = typedBefore,
                                                          .typedPairAfter = typedAfter,
                                                          .meantPairBefore = meantBefore,
                                                          .meantPairAfter = meantAfter});
  }
  return passed;
}

} // namespace

const Token *auxiliaryBefore(const Cursor &cursor) {
  const Token *token = startOfPhrase(cursor).previous();
  return token && classOfWord(token->id) == WordClass::Auxiliary && isWordOfSentence(*token)
             ? token
             : nullptr;
}

std::vector<Confusion> possibleConfusions(const Cursor &cursor) {
  auto alternatives = screenAlternatives(cursor);
  if (alternatives.empty() || !cursor.hasOrdinaryCase() || cursor.isInColumns())
    return {};

  WordId typed = cursor.token().id;
  // The model takes long enough to hide the wait for these.
  for (WordId before : {grammarHeader().the, findWord("to"), findWord("be")})
    prefetchPair(before, typed);
  for (WordId noun : {cursor.previousId(), cursor.nextId(), alternatives.front().first->id})
    prefetchPair(grammarHeader().the, noun);
  ContextPrediction prediction(cursor);
  std::vector<Confusion> confusions;
  for (auto &[alternative, features] : alternatives) {
    describeTyped(typed, features);
    describeAlternative(textOf(typed), *alternative, features);
    describeSentence(cursor, features);
    describeWriting(cursor, features);
    features.typedFit = prediction.fitOf(typed);
    features.meantFit = prediction.fitOf(alternative->id);
    features.knownNeighbours = static_cast<float>(prediction.knownNeighbours());
    const Token *auxiliary = alternative->isParticiple ? auxiliaryBefore(cursor) : nullptr;
    features.afterAuxiliary = auxiliary != nullptr;
    features.afterBe = auxiliary && textOf(auxiliary->id).starts_with("be");
    features.afterHave = auxiliary && isFormOfHave(*auxiliary);
    confusions.push_back({alternative->id, auxiliary != nullptr, features});
  }
  return confusions;
}

} // namespace spelld::spell
