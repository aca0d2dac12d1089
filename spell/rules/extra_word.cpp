// A small word too many, as is left when a sentence is reworded: `must to be`, `this is can be`.
#include "spell/lexicon/word_pairs.h"
#include "spell/rules/evidence/context_model.h"
#include "spell/rules/evidence/word_forms.h"
#include "spell/rules/rule.h"

namespace spelld::spell {
namespace {

using namespace tag;

/// Either of two neighbours may be the extra one, so this offers both, the likelier first.
MaybeFinding keepOneOf(const TaggedCursor &first, const TaggedCursor &second, Bar bar) {
  MaybeFinding finding = findingOver(first.cursor(), second.cursor());
  if (!finding || first.cursor().isInColumns())
    return std::nullopt;
  const ContextPrediction once(first.cursor(), 2);
  const float fitOfFirst = once.fitOf(first.id()), fitOfSecond = once.fitOf(second.id());
  finding->suggestions = {std::string(first.cursor().written()),
                          first.cursor().inSameStyle(second.cursor().written())};
  // An article fits nearly anywhere, but says less than the word beside it.
  if (first.is(kArticle) || (!second.is(kArticle) && fitOfSecond > fitOfFirst))
    std::ranges::reverse(finding->suggestions);
  const float fitOfBoth = std::max(ContextPrediction(first.cursor()).fitOf(first.id()),
                                   ContextPrediction(second.cursor()).fitOf(second.id()));
  return graded(std::move(*finding), std::max(fitOfFirst, fitOfSecond) - fitOfBoth, bar);
}

/// In `whatever it is will do`, the first verb ends a clause inside the subject of the second.
bool mayEndInnerClause(const TaggedCursor &verb) {
  constexpr int kReach = 6;
  TaggedCursor word = verb.previous();
  for (int i = 0; i < kReach && word; ++i, word = word.previous())
    if (word.is(kRelative | kQuestion) || word.isAnyOf({"whatever", "as", "there", "than", "do"}))
      return true;
  return false;
}

/// Whether the corpus shows that nothing `is existed` or `is consisted`.
bool lacksPassive(const TaggedCursor &verb) {
  // The counts are silent about a rarer verb either way.
  constexpr float kFrequencyOfCommonVerb = 5.5F;
  const WordId participle = taggedWord(verb.is(kVerb) ? verb.id() : verb.forms().base).participle;
  return !verb.is(kParticiple) && participle < kTaggedWords &&
         pairUses(findWord("be"), participle) == 0 && pairUses(findWord("is"), participle) == 0 &&
         entryOf(verb.id()).textFrequency() >= kFrequencyOfCommonVerb;
}

MaybeFinding findAfterModal(const TaggedCursor &modal) {
  const TaggedCursor next = modal.nextAfterAdverbs();
  if (!next.is(kPreposition | kModal) || !needsBareVerb(modal))
    return std::nullopt;
  const TaggedCursor verb = next.next();
  // `can also can`
  if (next.id() == modal.id() && modal.next().is(kAdverb))
    return removeWord(next, kAlwaysLikely);
  if (mayEndInnerClause(modal))
    return std::nullopt;
  if (next.is("to") && verb.is(kVerb | kBe | kHave))
    return removeWord(next, kAlwaysLikely);
  if (next.is(kModal) && modal.next().id() == next.id())
    return keepOneOf(modal, next, {2, 0});
  return std::nullopt;
}

/// Without a subject before it, the `is` of `is will fail` stands for `it`.
MaybeFinding orMeansIt(MaybeFinding finding, const TaggedCursor &be) {
  if (finding && be.is("is") && finding->begin == be.cursor().token().word.begin) {
    auto &suggestions = finding->suggestions;
    const bool hasSubject = be.previous() && !be.previous().is(kSubordinator | kConjunction);
    suggestions.insert(hasSubject ? suggestions.end() : suggestions.begin(),
                       "it " + std::string(be.next().cursor().written()));
  }
  return finding;
}

/// `must be exist`, `to be track the`
MaybeFinding findBareBe(const TaggedCursor &be) {
  const TaggedCursor verb = be.next();
  if (!verb.isOnly(kVerb, kParticiple | kAdjective) ||
      !(verb.takesObject() || (verb.is(kUsuallyVerb) && lacksPassive(verb))))
    return std::nullopt;
  return removeWord(be, {4, 2});
}

MaybeFinding findAfterBe(const TaggedCursor &be) {
  const TaggedCursor next = be.next();
  if (!next.is(kFiniteAuxiliary | kBe | kUsuallyVerbInS | kOnlyVerb | kAdverb) ||
      !be.is(kFiniteAuxiliary) || next.id() == be.id() || be.startsSentence() ||
      mayEndInnerClause(be))
    return std::nullopt;
  constexpr Bar kBar{1, -1};
  // `this is can be`, `this is implements a`
  if ((next.is(kModal) && next.next()) ||
      (next.is(kUsuallyVerbInS) && be.is(kSingularVerb) && next.takesObject()))
    return orMeansIt(removeWord(be, kBar), be);
  if ((next.is(kSingularVerb | kPluralVerb) && !next.is("do")) || next.is("be"))
    return orMeansIt(keepOneOf(be, next, kBar), be);
  // `they are consist of`
  if (next.is(kOnlyVerb | kOnlyVerbInS) && lacksPassive(next))
    return removeWord(be, kBar);
  // `is not is`
  if (const TaggedCursor again = be.nextAfterAdverbs(); next.is(kAdverb) && again.id() == be.id())
    return removeWord(again, kAlwaysLikely);
  return std::nullopt;
}

/// Whether the word cannot follow an article. Some can as names: `the all option`, `the this
/// pointer`. After `a`, which may be a variable, many start a new phrase: `doubles a each time`.
bool clashesWithArticle(const TaggedCursor &article, const TaggedCursor &word) {
  if (word.isAnyOf({"our", "their"})) // The two sides of a merge.
    return word.next().is(kPlural);
  if (word.is(kPossessive) || word.isAnyOf({"these", "those", "another"}))
    return true;
  const TaggedCursor next = word.next();
  if (word.is("this"))
    return article.is("the") && !next.isAnyOf({"pointer", "object", "value", "argument",
                                               "parameter", "keyword", "reference", "type"});
  if (!word.isAnyOf({"all", "both", "some", "any"}))
    return false;
  // `the all files cache`
  if (next.is(kPlural) && next.next().is(kNoun))
    return false;
  return article.is("the") ? next.is(kPlural | kArticle | kParticiple) : next.is("of");
}

MaybeFinding findAfterDeterminer(const TaggedCursor &determiner) {
  const TaggedCursor next = determiner.next();
  if (!next.is(kFunctionWord) || !next.next() || next.id() == determiner.id() ||
      (determiner.is("a") && determiner.cursor().isNearVariableB()))
    return std::nullopt;
  // `its the` is a slip for `it's the`.
  if (determiner.is(kArticle) ? clashesWithArticle(determiner, next)
                              : next.is(kArticle) && !determiner.is("its"))
    return keepOneOf(determiner, next, {1, 0});
  // `the from the`, `the just the`
  if (!determiner.is("the") || !next.next().is(kArticle) || !next.is(kPreposition | kAdverb | kBe))
    return std::nullopt;
  // In `after the after the`, two words are one too many each.
  if (determiner.previous().id() == next.id())
    if (MaybeFinding finding = findingOver(determiner.cursor(), next.next().cursor())) {
      finding->suggestions = {std::string(next.next().cursor().written())};
      return finding;
    }
  return removeWord(determiner, {0.5F, -1.5F});
}

/// `the value of with the`. Other pairs are often right, since the first may belong to a verb far
/// back: `the stream to write the log to in case of errors`.
MaybeFinding findAfterPreposition(const TaggedCursor &first) {
  constexpr float kPairFitOfClash = -2.5F;
  const TaggedCursor second = first.next();
  if (!second.is(kPreposition) || first.is("of") == second.is("of") || !second.takesObject() ||
      pairFit(first.id(), second.id()) > kPairFitOfClash ||
      !first.previous().isOnly(kNoun | kPlural, kUsuallyVerb | kParticiple | kUsuallyVerbInS))
    return std::nullopt;
  return keepOneOf(first, second, {4, 3});
}

} // namespace

void findExtraWords(const Sentences &sentences, std::vector<Finding> &findings) {
  for (const TaggedCursor &word : sentences.leadWords) {
    if (word.is(kModal))
      append(findAfterModal(word), findings);
    else if (word.is(kBe))
      append(word.is("be") ? findBareBe(word) : findAfterBe(word), findings);
    else if (word.is(kArticle | kPossessive))
      append(findAfterDeterminer(word), findings);
    else if (word.is(kPreposition))
      append(findAfterPreposition(word), findings);
  }
}

} // namespace spelld::spell
