// A noun has the number of its determiner.
#include "spell/lexicon/word_pairs.h"
#include "spell/rules/evidence/word_forms.h"
#include "support/bytes.h"

namespace spelld::spell {
namespace {

using namespace tag;

/// The first word after the adjectives that follow.
TaggedCursor nounAfter(const TaggedCursor &determiner) {
  constexpr int kMostAdjectives = 2;
  TaggedCursor word = determiner.next();
  for (int i = 0; i < kMostAdjectives && word.isOnly(kAdjective | kParticiple, kVerb); ++i)
    word = word.next();
  return word;
}

/// In `two file names` and `a settings page`, another noun has the determiner.
bool endsNounPhrase(const TaggedCursor &noun) {
  const TaggedCursor next = noun.next();
  if (!next)
    return noun.endsClause() && noun.cursor().text[noun.cursor().token().word.end] != ',';
  return next.is(kPreposition | kFiniteAuxiliary | kRelative | kSubordinator | kArticle);
}

/// `adds a new columns` may as well have an article too many, so the finding offers that too.
MaybeFinding findPluralAfterArticle(const TaggedCursor &article, const TaggedCursor &noun) {
  MaybeFinding finding = replaceWord(noun, noun.forms().base, {1.8F, 0.8F});
  MaybeFinding whole = finding ? findingOver(article.cursor(), noun.cursor()) : std::nullopt;
  if (!whole)
    return finding;
  const std::string_view text = noun.cursor().text;
  const Cursor second = article.next().cursor();
  whole->confidence = finding->confidence;
  whole->suggestions = {std::string(bytes::slice(text, whole->begin, finding->begin)) +
                            finding->suggestions.front(),
                        article.cursor()
                            .inSameStyle(second.written())
                            .append(bytes::slice(text, second.token().word.end, whole->end))};
  return whole;
}

MaybeFinding findPluralForSingular(const TaggedCursor &determiner) {
  const TaggedCursor noun = nounAfter(determiner);
  if (!noun.isOnly(kPlural, kUsuallyVerbInS) || !endsNounPhrase(noun) ||
      !(taggedWord(noun.forms().base).tags & kCountNoun))
    return std::nullopt;
  if (determiner.is(kArticle))
    return determiner.cursor().isNearVariableB() ? std::nullopt
                                                 : findPluralAfterArticle(determiner, noun);
  // `this points to`, `each results in`
  if (noun.is(kVerbInS) && !determiner.isAnyOf({"every", "another"}) &&
      !determiner.previous().is(kPreposition) && !noun.next().is(kFiniteAuxiliary))
    return std::nullopt;
  if (!determiner.is("this"))
    return replaceWord(noun, noun.forms().base, {2.5F, 0.8F});
  return orReplace(replaceWord(noun, noun.forms().base, {3, 1.5F}), determiner, findWord("these"));
}

MaybeFinding findSingularForPlural(const TaggedCursor &determiner) {
  const TaggedCursor noun = nounAfter(determiner);
  if (!noun.isOnly(kCountNoun, kUsuallyVerb | kParticiple) || !endsNounPhrase(noun))
    return std::nullopt;
  // `these point to`, `both result in`
  if (noun.is(kVerb) && !noun.next().is(kPluralVerb) &&
      !determiner.isAnyOf({"multiple", "several", "various"}))
    return std::nullopt;
  // `a multiple of`, `the power of two size`
  const TaggedCursor before = determiner.previous();
  if (before.isAnyOf({"a", "an"}) && !determiner.is("few"))
    return std::nullopt;
  // A pair that projects write more often with the singular is a term: `multiple assignment`.
  if (pairUses(determiner.id(), noun.id()) > pairUses(determiner.id(), noun.forms().inS))
    return std::nullopt;
  return replaceWord(noun, noun.forms().inS, {2.7F, 1.5F});
}

/// `all node are`
MaybeFinding findSingularAfterQuantifier(const TaggedCursor &quantifier) {
  const TaggedCursor noun = nounAfter(quantifier);
  if (!noun.isOnly(kCountNoun, kUsuallyVerb | kParticiple) || !endsNounPhrase(noun))
    return std::nullopt;
  if (noun.next().is(kPluralVerb))
    return replaceWord(noun, noun.forms().inS, {3.5F, 2});
  // Many nouns are both counted and not: `all material`.
  if (quantifier.is("all"))
    return replaceWord(noun, noun.forms().inS, {kNeverLikely, 3.3F});
  return std::nullopt;
}

/// `the number of thread`, `one of the thread`
MaybeFinding findSingularAfterOf(const TaggedCursor &of) {
  const TaggedCursor before = of.previous();
  const bool picksOne = before.isAnyOf({"one", "each"}) && of.next().is(kArticle | kPossessive) &&
                        !before.previous().is(kArticle | kAdjective | kAdverb);
  if (!picksOne && !before.isAnyOf({"number", "couple", "lots"}))
    return std::nullopt;
  const TaggedCursor noun = nounAfter(picksOne ? of.next() : of);
  if (!noun.isOnly(kCountNoun, kParticiple) || !endsNounPhrase(noun))
    return std::nullopt;
  if (picksOne)
    return replaceWord(noun, noun.forms().inS, {1, 0});
  return replaceWord(noun, noun.forms().inS, {2.2F, 1});
}

} // namespace

MaybeFinding findNounAgainstDeterminer(const TaggedCursor &word) {
  if (word.is(kSingularDeterminer))
    return findPluralForSingular(word);
  if (word.is(kPluralDeterminer))
    return findSingularForPlural(word);
  if (word.is(kQuantifier) && word.isAnyOf({"all", "some"}))
    return findSingularAfterQuantifier(word);
  return word.is(kPreposition) && word.is("of") ? findSingularAfterOf(word) : std::nullopt;
}

} // namespace spelld::spell
