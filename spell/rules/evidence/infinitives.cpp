// The verb after `to`, a modal or `do not` is bare.
#include "spell/rules/evidence/word_forms.h"
#include "support/bytes.h"

namespace spelld::spell {
namespace {

using namespace tag;

bool isNegatedDo(const TaggedCursor &word) {
  return word.is(kDo) && (textOf(word.id()).ends_with("n't") || word.next().is("not"));
}

MaybeFinding findAfterModal(const TaggedCursor &modal) {
  const TaggedCursor verb = modal.nextAfterAdverbs();
  if (!verb.isOnly(kVerbInS | kParticiple | kVerbInIng, kVerb) && !verb.is("has"))
    return std::nullopt;
  if (!needsBareVerb(modal))
    return std::nullopt;
  // Without an object, `will used` more likely lacks its `be`.
  if (verb.is(kParticiple) && !modal.is(kDo) && !verb.takesObject())
    return std::nullopt;
  return replaceWord(verb, verb.forms().base, verb.is(kVerbInIng) ? Bar{3.2F, 2} : Bar{2, 0});
}

MaybeFinding findAfterTo(const TaggedCursor &to) {
  const TaggedCursor verb = to.nextAfterAdverbs();
  if (!verb.isOnly(kVerbInS | kParticiple | kVerbInIng, kVerb) ||
      !(startsInfinitive(to) || (verb.is(kParticiple) && verb.takesObject())))
    return std::nullopt;
  // `we are used to seeing it`
  return replaceWord(verb, verb.forms().base, verb.is(kVerbInIng) ? Bar{4.8F, 3} : Bar{3, 2});
}

} // namespace

bool startsInfinitive(const TaggedCursor &to) { return to.previous().is(kTakesInfinitive); }

bool needsBareVerb(const TaggedCursor &modal) {
  if (modal.is(kDo) && !isNegatedDo(modal))
    return false;
  // `Should cached values be dropped?`
  if (modal.startsClause() && modal.is(kModal) && !textOf(modal.id()).ends_with("'ll"))
    return false;
  // `how often can failed jobs be run`, `at will`
  const TaggedCursor before = modal.previousBeforeAdverbs();
  return !before || (!before.is(kArticle | kPreposition | kPossessive) &&
                     !bytes::isAnyOfIgnoringCase(before.cursor().written(),
                                                 {"how", "why", "what", "nor", "neither"}));
}

MaybeFinding findInflectedInfinitive(const TaggedCursor &word) {
  if (word.is(kModal | kDo))
    return findAfterModal(word);
  return word.is(kPreposition) && word.is("to") ? findAfterTo(word) : std::nullopt;
}

} // namespace spelld::spell
