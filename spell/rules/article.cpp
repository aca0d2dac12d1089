// `a` before a vowel, and `an` before a consonant.
#include "spell/lexicon/grammar_table.h"
#include "spell/lexicon/word_pairs.h"
#include "spell/rules/evidence/context_model.h"
#include "spell/rules/evidence/marks.h"
#include "spell/rules/evidence/sound.h"
#include "spell/rules/rule.h"
#include "support/bytes.h"

namespace spelld::spell {
namespace {

using namespace bytes;

/// Where an article fits worse than this, `a` is a variable or `an` is a word of another language.
constexpr float kWorstFitOfArticle = -0.5;
/// If the next word often follows an article, a worse fit in the model is accepted.
constexpr float kFitOfUsualPair = 1;
constexpr float kWorstFitInUsualPair = -2.5;
/// Where an article fits this well, no other word was meant, so the fix is safe.
constexpr float kFitOfSafeFix = 2.7;
/// How much likelier than `and` the article must be, to be put in unseen.
constexpr float kLeadOfSafeFix = 4;

Sound soundAfter(const Cursor &cursor, Sound expected) {
  std::string_view rest = cursor.text.substr(cursor.token().word.end);
  if (at(rest, 0) == ' ' && is(at(rest, 1), kDigit))
    return soundOfNumber(rest.substr(1));
  size_t index = cursor.index + 1;
  if (index == cursor.passage.size())
    return Sound::Either;
  const Token &next = cursor.passage[index];
  if (next.word.begin != next.word.nameBegin ||
      !(cursor.next() || followsDirectly(cursor.text, cursor.passage, index)))
    return Sound::Either;
  return soundOfWord(cursor.text, next, expected);
}

/// Whether the next word is plain English, and projects do put the right article before it. Before
/// a plural the mistake is a different one, and people pronounce names as they like.
bool isBeforeCommonWord(const Cursor &cursor, std::string_view article) {
  constexpr size_t kLongestAbbreviation = 3;
  const Token *next = cursor.next();
  return next && entryOf(next->id).english && entryOf(next->id).length > kLongestAbbreviation &&
         !textOf(next->id).ends_with('s') && !isUpper(cursor.text[next->word.begin]) &&
         pairFit(findWord(article), next->id) > 0;
}

/// Whether it is a capital such as that of `plan A`, and not one that starts a sentence.
bool isCapitalOfName(const Cursor &cursor) {
  return isUpper(cursor.written().front()) &&
         (isInCapitals(cursor.written()) || (cursor.previous() && !cursor.startsLine()));
}

/// Whether it ends a longer name, as in `PDF/A` or the option `-c:a`.
bool endsLongerName(const Cursor &cursor) {
  const size_t begin = cursor.token().word.begin;
  return isOneOf(at(cursor.text, begin - 1), "/:") && is(at(cursor.text, begin - 2), kAlnum);
}

float likelihoodOf(WordId id, const ContextPrediction &prediction) {
  return prediction.fitOf(id) + grammarOf(id).firstSteps / kFrequencySteps;
}

std::optional<Finding> findWrongArticle(const Cursor &cursor) {
  std::string_view typed = textOf(cursor.token().id);
  Sound sound = soundAfter(cursor, typed == "a" ? Sound::Consonant : Sound::Vowel);
  std::string_view meant = sound == Sound::Vowel ? "an" : "a";
  if (sound == Sound::Either || typed == meant || isCapitalOfName(cursor) ||
      endsLongerName(cursor) || (typed == "a" && cursor.isNearVariableB()) || cursor.isInColumns())
    return std::nullopt;

  ContextPrediction prediction(cursor);
  Finding finding = cursor.finding({cursor.inSameStyle(meant)});
  float leadOverAnd =
      likelihoodOf(findWord(meant), prediction) - likelihoodOf(findWord("and"), prediction);
  if (typed == "an" && cursor.previous() && cursor.next() && leadOverAnd < 0) {
    finding.suggestions.insert(finding.suggestions.begin(), cursor.inSameStyle("and"));
    return finding;
  }
  // The model does not know how most words sound, so it is only asked whether any article fits.
  float fit = std::max(prediction.fitOf(grammarHeader().a), prediction.fitOf(grammarHeader().an));
  bool isUsualPair = pairFit(findWord(meant), cursor.nextId()) >= kFitOfUsualPair;
  if (fit < (isUsualPair ? kWorstFitInUsualPair : kWorstFitOfArticle))
    return std::nullopt;
  // `installing an running it`
  const bool mayJoinVerbs = typed == "an" && textOf(cursor.nextId()).ends_with("ing");
  if (fit >= kFitOfSafeFix && leadOverAnd >= kLeadOfSafeFix && !mayJoinVerbs &&
      isBeforeCommonWord(cursor, meant))
    markAsCertain(finding);
  return finding;
}

} // namespace

void findWrongArticles(const Sentences &sentences, std::vector<Finding> &findings) {
  for (const Cursor &cursor : sentences.words)
    if (cursor.token().id == grammarHeader().a || cursor.token().id == grammarHeader().an)
      if (std::optional<Finding> finding = findWrongArticle(cursor))
        findings.push_back(std::move(*finding));
}

} // namespace spelld::spell
