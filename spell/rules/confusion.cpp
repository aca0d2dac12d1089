// A correct word that was written for a similar one, or for another of its forms: `greater then`,
// `read form the`, `each handlers`.
#include "spell/rules/evidence/likely_confusion.h"
#include "spell/rules/evidence/misfit.h"
#include "spell/rules/evidence/word_forms.h"
#include "spell/rules/rule.h"

namespace spelld::spell {
namespace {

/// `depending of the size`
MaybeFinding findWrongPreposition(const TaggedCursor &lead) {
  const TaggedCursor preposition = lead.next();
  if (!preposition.is(tag::kPreposition) || !preposition.takesObject())
    return std::nullopt;
  return replaceWord(preposition, lead.forms().preposition, {4, 2.8F});
}

} // namespace

void findConfusions(const Sentences &sentences, std::vector<Finding> &findings) {
  // In log odds.
  constexpr Bar kBar{1.8F, 0.7F};
  for (const Cursor &cursor : sentences.confusableWords)
    if (auto confusion = likeliestConfusion(cursor); confusion && !confusion->lacksParticiple)
      append(graded(cursor.finding(std::move(confusion->suggestions)), confusion->odds, kBar),
             findings);
  for (const TaggedCursor &word : sentences.leadWords) {
    append(findInflectedInfinitive(word), findings);
    append(findNounAgainstDeterminer(word), findings);
    append(findVerbAgainstSubject(word), findings);
    if (word.is(tag::kTakesPreposition))
      append(findWrongPreposition(word), findings);
  }
  for (const Cursor &cursor : sentences.confusableWords)
    append(findMisfit(cursor), findings);
}

} // namespace spelld::spell
