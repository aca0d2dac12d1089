// A bare verb after a form of `be` or `have`, where a participle belongs: `must be compute`.
#include "spell/rules/evidence/confusion_evidence.h"
#include "spell/rules/evidence/corrections.h"
#include "spell/rules/evidence/likely_confusion.h"
#include "spell/rules/rule.h"

namespace spelld::spell {
namespace {

using namespace tag;

/// A word that an object follows is a verb, and a verb after `have` is a participle.
MaybeFinding findAfterHave(const TaggedCursor &have) {
  const TaggedCursor verb = have.nextAfterAdverbs();
  if (!verb.isOnly(kUsuallyVerb, kParticiple | kAdjective) ||
      !(verb.takesObject() || (verb.is(kOnlyVerb) && verb.next().is(kDeterminer | kObject))))
    return std::nullopt;
  return replaceWord(verb, verb.forms().participle, {2, 0.5F});
}

/// The same goes for a verb between `be` and a preposition: `is call by`.
MaybeFinding findAfterBe(const TaggedCursor &be) {
  const TaggedCursor verb = be.nextAfterAdverbs();
  if (!verb.isOnly(kUsuallyVerb, kParticiple | kAdjective) || be.startsSentence() ||
      be.previous().isAnyOf({"there", "do", "does"}))
    return std::nullopt;
  // `the aim is support for`
  const TaggedCursor next = verb.next();
  if (!(next.is(kPreposition | kSubordinator) || verb.endsClause()) ||
      (!verb.is(kOnlyVerb) && next.isAnyOf({"of", "for"})))
    return std::nullopt;
  // The name of an operation can end a sentence: `the default action is allow`.
  const bool mayBeName = verb.endsClause() && be.is("is") && !verb.previous().is(kAdverb);
  return replaceWord(verb, verb.forms().participle, {mayBeName ? kNeverLikely : 4, 2});
}

} // namespace

void findMissingParticiples(const Sentences &sentences, std::vector<Finding> &findings) {
  // In log odds.
  constexpr Bar kBar{2.6F, 0.7F};
  for (const Cursor &cursor : sentences.confusableWords)
    if (auxiliaryBefore(cursor))
      if (auto confusion = likeliestConfusion(cursor); confusion && confusion->lacksParticiple)
        append(graded(cursor.finding(std::move(confusion->suggestions)), confusion->odds, kBar),
               findings);
  for (const TaggedCursor &word : sentences.leadWords)
    if (word.is(kHave | kBe))
      append(word.is(kHave) ? findAfterHave(word) : findAfterBe(word), findings);
}

} // namespace spelld::spell
