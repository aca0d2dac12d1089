// A small word that the sentence cannot do without: `can used`, `need install`, `due the`.
#include "spell/lexicon/word_pairs.h"
#include "spell/rules/evidence/word_forms.h"
#include "spell/rules/rule.h"

namespace spelld::spell {
namespace {

using namespace tag;

MaybeFinding findMissingBe(const TaggedCursor &lead) {
  const TaggedCursor verb = lead.nextAfterAdverbs();
  if (!verb.isOnly(kParticiple | kAdjective, kVerb | kNoun | kFunctionWord) || verb.takesObject() ||
      !(lead.is(kModal) ? needsBareVerb(lead) : startsInfinitive(lead)))
    return std::nullopt;
  // A comparison leaves out the `be`: `longer than they would fully qualified`.
  if (lead.previous().previous().is("than"))
    return std::nullopt;
  static const WordId kWordBe = findWord("be");
  const TaggedCursor next = verb.next();
  const bool endsPhrase = verb.endsClause() || next.is(kPreposition | kSubordinator);
  if (!verb.is(kParticiple)) {
    // Many adjectives are verbs too, though no dictionary says so: `we can inline it`.
    constexpr float kPairFitOfPlainAdjective = 1.5F;
    return endsPhrase && pairFit(kWordBe, verb.id()) >= kPairFitOfPlainAdjective
               ? insertBefore(verb, kWordBe, {3.3F, 2})
               : std::nullopt;
  }
  // `used to cached values`
  if (!lead.is(kModal) && !endsPhrase)
    return std::nullopt;
  MaybeFinding finding = insertBefore(verb, kWordBe, {2.5F, 0.5F});
  if (!finding)
    return finding;
  // Nothing `is happened`, so `will happened` has the wrong form instead.
  const bool isPassive = pairFit(kWordBe, verb.id()) >= 0 && !next.is(kNoun | kPlural | kName) &&
                         pairFit(findWord("is"), verb.id()) >= 0;
  auto &suggestions = finding->suggestions;
  suggestions.emplace(isPassive ? suggestions.end() : suggestions.begin(),
                      textOf(verb.forms().base));
  return finding;
}

/// Whether a verb straight after the word lacks its `to`. Most of these words can also end a
/// clause: `if need be`, `if possible use the`, `when it is used make sure`.
bool needsInfinitive(const TaggedCursor &lead) {
  const TaggedCursor before = lead.previousBeforeAdverbs();
  if (before.is(kSubordinator | kArticle))
    return false;
  if (lead.is("order"))
    return before.is("in");
  if (lead.is("used"))
    return before.is("be");
  // Without an object after the verb, `Failed match.` is an adjective and its noun.
  if (lead.is("failed"))
    return lead.startsSentence() ? lead.next().takesObject()
                                 : before.is(kSingularSubject | kPluralSubject);
  if (lead.is("attempting"))
    return lead.next().takesObject();
  if (lead.is("try") && lead.next().isAnyOf({"catch", "except"}))
    return false;
  if (lead.isAnyOf({"possible", "impossible", "necessary", "easy", "easier", "safe", "allowed"}))
    return before.is(kBe);
  return lead.isAnyOf({"need", "needs", "want", "wants", "able", "unable", "try", "tries", "trying",
                       "wish", "seems", "supposed", "going", "how"});
}

MaybeFinding findMissingTo(const TaggedCursor &lead) {
  const TaggedCursor verb = lead.next();
  const bool isBareVerb = verb.is("be") || verb.isOnly(kOnlyVerb, kParticiple) ||
                          (verb.isOnly(kVerb, kAdjective) && verb.takesObject());
  if (!verb.isOnly(kVerb | kBe, kTakesInfinitive) || !needsInfinitive(lead))
    return std::nullopt;
  // `need` can be a modal: `only one need be given`.
  if (lead.is("need") && verb.is("be") && !lead.previous().is(kPluralSubject | kModal) &&
      !lead.previous().is("not"))
    return insertBefore(verb, findWord("to"), {kNeverLikely, 1.5F});
  if (isBareVerb)
    return insertBefore(verb, findWord("to"), {3, 1.5F});
  if (!verb.isOnly(kUsuallyVerb, kAdjective | kParticiple))
    return std::nullopt;
  // One may need a thing, such as `help` or `access`, but one is never `unable` a thing.
  const bool takesNoun = lead.isAnyOf({"need", "needs", "want", "wants"});
  return insertBefore(verb, findWord("to"), takesNoun ? Bar{kNeverLikely, 4} : Bar{3.5F, 2.8F});
}

/// `at same time`. Short comments and titles drop their articles on purpose, so this is never more
/// than possible.
MaybeFinding findMissingThe(const TaggedCursor &preposition) {
  const TaggedCursor next = preposition.next();
  if (!next.isAnyOf({"same", "sake"}) || !next.next())
    return std::nullopt;
  return insertBefore(next, grammarHeader().the, {kNeverLikely, 2});
}

/// `depends the size`
MaybeFinding findMissingPreposition(const TaggedCursor &lead) {
  const TaggedCursor next = lead.next();
  if (!next.is(kArticle | kPossessive) || !lead.takesObject() ||
      next.next().isAnyOf({"lot", "bit", "little"}))
    return std::nullopt;
  return insertBefore(next, lead.forms().preposition, {2.5F, 1});
}

/// `since this the last one`, `if there no room`, `when you making a`, `it easy to`
MaybeFinding findMissingCopula(const TaggedCursor &subject) {
  const TaggedCursor next = subject.next();
  if (!next.is(kDeterminer | kVerbInIng | kAdjective) || !next.next() || !subject.startsClause())
    return std::nullopt;
  static const WordId kIs = findWord("is"), kAre = findWord("are");
  constexpr Bar kBar{0.5F, 0};
  if (subject.is("there"))
    return next.isAnyOf({"no", "a", "an", "some"}) || next.is(kPluralDeterminer)
               ? insertBefore(
                     next, next.is(kPluralDeterminer) || next.next().is(kPlural) ? kAre : kIs, kBar)
               : std::nullopt;
  if (subject.is(kPluralSubject))
    return next.is(kVerbInIng) ? insertBefore(next, kAre, {1, 0}) : std::nullopt;
  if (subject.is("this"))
    return next.is(kArticle) ? insertBefore(next, kIs, kBar) : std::nullopt;
  // `it the value is null` has a slip for `if`.
  if (next.is(kArticle))
    return orReplace(insertBefore(next, kIs, kBar), subject, findWord("if"));
  return next.isOnly(kAdjective, kVerb) && next.next().isAnyOf({"to", "that"})
             ? insertBefore(next, kIs, {3.5F, 3})
             : std::nullopt;
}

/// `because is not set`
MaybeFinding findMissingSubject(const TaggedCursor &subordinator) {
  const TaggedCursor verb = subordinator.next();
  if (!verb.is(kSingularVerb) || !verb.next() || subordinator.previous().is(kDeterminer))
    return std::nullopt;
  if (subordinator.isAnyOf({"because", "since", "unless", "until"}))
    return insertBefore(verb, findWord("it"), {3, 1});
  // Short comments leave the subject out on purpose: `1 if has ended`.
  return subordinator.is("if") ? insertBefore(verb, findWord("it"), {kNeverLikely, 3})
                               : std::nullopt;
}

} // namespace

void findMissingWords(const Sentences &sentences, std::vector<Finding> &findings) {
  for (const TaggedCursor &word : sentences.leadWords) {
    if (word.is(kModal) || (word.is(kPreposition) && word.is("to")))
      append(findMissingBe(word), findings);
    if (word.is(kTakesInfinitive))
      append(findMissingTo(word), findings);
    if (word.is(kPreposition))
      append(findMissingThe(word), findings);
    if (word.is(kTakesPreposition))
      append(findMissingPreposition(word), findings);
    if (word.is(kSingularSubject | kPluralSubject) ||
        (word.is(kSingularDeterminer | kOtherFunctionWord) && word.isAnyOf({"this", "there"})))
      append(findMissingCopula(word), findings);
    if (word.is(kSubordinator))
      append(findMissingSubject(word), findings);
  }
}

} // namespace spelld::spell
