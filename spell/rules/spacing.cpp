// A space too many or too few between correct words: `with in`, `to setup`, `it maybe used`.
#include "spell/lexicon/word_pairs.h"
#include "spell/rules/evidence/context_model.h"
#include "spell/rules/evidence/word_forms.h"
#include "spell/rules/rule.h"

#include <cmath>

namespace spelld::spell {
namespace {

using namespace tag;

struct Split {
  WordId head = kNoWord;
  WordId tail = kNoWord;
};

/// The two words that the word could be, of which the corpus has the most uses.
Split commonestSplit(WordId id) {
  const TwoWordSplits splits(textOf(id));
  Split best;
  for (size_t cut = 1; cut < entryOf(id).length; ++cut)
    if (pairUses(splits.heads[cut], splits.tails[cut]) > pairUses(best.head, best.tail))
      best = {splits.heads[cut], splits.tails[cut]};
  return best;
}

Finding splitFinding(const TaggedCursor &word, Split split) {
  return word.cursor().finding(
      {word.cursor().inSameStyle(textOf(split.head)).append(" ").append(textOf(split.tail))});
}

/// How surely the word stands where only a verb can.
std::optional<Confidence> confidenceOfVerb(const TaggedCursor &word, Split split) {
  const TaggedCursor lead = word.previousBeforeAdverbs();
  if (lead.is(kModal | kDo) ? needsBareVerb(lead) : lead.isAnyOf({"we", "they", "please"}))
    return Confidence::Likely;
  if (lead.is("to"))
    return word.takesObject() || startsInfinitive(lead) ? Confidence::Likely : Confidence::Possible;
  if (lead.is("you") && lead.startsClause())
    return Confidence::Likely;
  // `has been setup`, but not `this is setup code`
  if (lead.is(kBe) && (taggedWord(split.head).tags & kParticiple) &&
      (word.endsClause() || word.next().is(kPreposition | kAdverb | kSubordinator)))
    return Confidence::Likely;
  if (word.startsSentence() && word.takesObject())
    return Confidence::Possible;
  return std::nullopt;
}

/// Whether projects disagree on how the verb is written, as they do for `timeout` and `rollback`.
/// As for articles, it takes a majority of four to one to call the other way a mistake.
bool isDisputedVerb(WordId whole, Split split) {
  constexpr float kMajority = 4;
  float usesAsVerb = 0;
  for (const char *lead : {"to", "we", "will", "can", "should", "must"})
    usesAsVerb += std::expm1(pairUses(findWord(lead), whole));
  return std::expm1(pairUses(split.head, split.tail)) < kMajority * usesAsVerb;
}

/// `how to setup the`, `we must cleanup`
MaybeFinding findNounAsVerb(const TaggedCursor &word) {
  const Split split = commonestSplit(word.id());
  const std::optional<Confidence> confidence = confidenceOfVerb(word, split);
  if (!confidence || word.cursor().isInColumns() || word.previous().previous().is("due"))
    return std::nullopt;
  Finding finding = splitFinding(word, split);
  finding.confidence = isDisputedVerb(word.id(), split) ? Confidence::Possible : *confidence;
  return finding;
}

/// `it maybe used`
MaybeFinding findMaybeAsVerb(const TaggedCursor &word) {
  const TaggedCursor subject = word.previous();
  const bool isSubject =
      subject.isOnly(kSingularSubject | kNoun | kPlural | kRelative, kUsuallyVerb) ||
      subject.isAnyOf({"this", "there", "they"});
  if (!isSubject || !word.next().isOnly(kParticiple | kAdjective | kArticle, kVerb))
    return std::nullopt;
  // The model predicts one word, so `is` stands in for `may be`.
  const ContextPrediction prediction(word.cursor());
  return graded(splitFinding(word, commonestSplit(word.id())),
                prediction.fitOf(findWord("is")) - prediction.fitOf(word.id()), {3, 2});
}

/// Whether the two words are a verb and its particle, or the first is a particle of the verb before
/// it: `will time out`, `passed in to`, `dealt with in`.
bool holdsPhrasalVerb(const TaggedCursor &head, WordId whole) {
  if (taggedWord(whole).tags & kPhrasalNoun)
    return !head.previous().is(kArticle);
  // The verb may have a capital that makes it look like a name, as at the start of a table's cell.
  const WordId verb = head.cursor().previousId();
  if (!head.is(kPreposition | kParticle) ||
      !(taggedWord(verb).tags & (kVerb | kVerbInS | kParticiple | kVerbInIng)))
    return false;
  // `log` is mostly a noun, so it pairs badly with `in`, but `login` shows that they belong
  // together.
  return pairFit(verb, head.id()) >= 0 ||
         isTrusted(findWord(std::string(textOf(verb)).append(textOf(head.id()))));
}

/// `with in`, `an other`, `band width`
MaybeFinding findBrokenWord(const Cursor &first) {
  const Token *secondToken = first.next();
  if (!secondToken)
    return std::nullopt;
  const WordId headId = first.token().id, tailId = secondToken->id;
  if (entryOf(headId).length + entryOf(tailId).length > kLongestTableWord)
    return std::nullopt;
  const PaddedWord letters(textOf(headId), textOf(tailId));
  const WordId whole = findHashed(letters.hash(0, entryOf(headId).length + entryOf(tailId).length));
  if (!isTrusted(whole) || !mayBeBrokenInto(whole, pairUses(headId, tailId)))
    return std::nullopt;
  const TaggedCursor head(first), tail = head.next();
  MaybeFinding finding = findingOver(first, first.movedTo(*secondToken));
  // A lone `s` is a variable more often than a stray ending, and so is the `s` of `x's`.
  if (!finding || head.id() == kNoWord || tail.id() == kNoWord || tail.is("s") ||
      tail.is(kConjunction) || !first.token().word.afterBlank || holdsPhrasalVerb(head, whole))
    return std::nullopt;
  finding->suggestions = {first.inSameStyle(textOf(whole))};
  const float fitOfParts =
      (ContextPrediction(first).fitOf(headId) + ContextPrediction(tail.cursor()).fitOf(tailId)) / 2;
  // The commoner the word is than the pair, the less its sentence has to prove.
  constexpr float kUsualLead = 4, kWeightOfLead = 0.7F, kLogUsesOfUnseenPair = 1.5F;
  const float lead =
      entryOf(whole).textFrequency() - std::max(pairUses(headId, tailId), kLogUsesOfUnseenPair);
  const float gain = ContextPrediction(first, 2).fitOf(whole) - std::max(fitOfParts, 0.0F) +
                     kWeightOfLead * (lead - kUsualLead);
  if (entryOf(tailId).length == 1 || entryOf(headId).length == 1)
    return graded(std::move(*finding), gain, {4.5F, 2.9F});
  if (head.is(kFunctionWord) || tail.is(kFunctionWord))
    return graded(std::move(*finding), gain, {2.2F, 1.5F});
  return graded(std::move(*finding), gain, {2.4F, 1});
}

} // namespace

void findWrongSpacing(const Sentences &sentences, std::vector<Finding> &findings) {
  static const WordId kMaybe = findWord("maybe");
  for (const Cursor &cursor : sentences.confusableWords)
    append(findBrokenWord(cursor), findings);
  for (const TaggedCursor &word : sentences.leadWords) {
    if (word.is(kPhrasalNoun))
      append(findNounAsVerb(word), findings);
    else if (word.id() == kMaybe)
      append(findMaybeAsVerb(word), findings);
  }
}

} // namespace spelld::spell
