// A verb has the number of its subject. Finding a subject takes a parser, so this looks only where
// there can be no doubt: at the start of a clause, and before `that` or `which`.
#include "spell/rules/evidence/word_forms.h"

namespace spelld::spell {
namespace {

using namespace tag;

constexpr int kLongestNounPhrase = 4;

/// Whether it is a verb that only a plural subject can have. `set` and `read` may be in the past.
bool isPluralVerb(const TaggedCursor &word) {
  if (word.is(kPluralVerb))
    return !word.isAnyOf({"were", "weren't", "do"});
  if (!word.isOnly(kVerb, kParticiple | kAdjective))
    return false;
  return word.is(kOnlyVerb) || (word.is(kUsuallyVerb) && word.takesObject());
}

/// The same for a word that may as well be a noun, which only the model can rule out.
bool mayBePluralVerb(const TaggedCursor &word) {
  return word.isOnly(kVerb, kParticiple | kAdjective) &&
         (word.is(kUsuallyVerb) || word.takesObject()) && word.next();
}

bool isSingularVerb(const TaggedCursor &word) {
  return word.is(kSingularVerb | kOnlyVerbInS) || (word.is(kUsuallyVerbInS) && word.takesObject());
}

/// Whether it follows the `that` of `note that`, where a clause starts and no subjunctive does.
bool startsReportedClause(const TaggedCursor &word) {
  const TaggedCursor that = word.previous();
  return that.is("that") && that.previous().isAnyOf({"note", "so", "sure", "ensure", "ensures",
                                                     "check", "checks", "means", "verify", "test",
                                                     "assume", "assumes", "indicates", "such"});
}

bool startsSubject(const TaggedCursor &word) {
  return word.startsClause() || startsReportedClause(word);
}

/// `this define contains` has a noun after `this`, whatever the tags say.
bool precedesVerb(const TaggedCursor &word) {
  return word.nextAfterAdverbs().is(kFiniteAuxiliary | kUsuallyVerbInS);
}

MaybeFinding findAfterPronoun(const TaggedCursor &pronoun) {
  constexpr Bar kBar{2, 1};
  const TaggedCursor verb = pronoun.nextAfterAdverbs();
  if (pronoun.is(kPluralSubject)) {
    // `gives you updates`
    if (!verb.is(kVerbInS | kSingularVerb) || (pronoun.is("you") && !startsSubject(pronoun)))
      return std::nullopt;
    return replaceWord(verb, verb.forms().base, kBar);
  }
  if (!(isPluralVerb(verb) || verb.isOnly(kVerb, kParticiple | kAdjective)) ||
      !startsSubject(pronoun))
    return std::nullopt;
  return replaceWord(verb, verb.forms().inS, kBar);
}

MaybeFinding findAfterThis(const TaggedCursor &pronoun) {
  const TaggedCursor verb = pronoun.nextAfterAdverbs();
  if (!(isPluralVerb(verb) || mayBePluralVerb(verb)) || precedesVerb(verb) ||
      !startsSubject(pronoun))
    return std::nullopt;
  if (!isPluralVerb(verb))
    return replaceWord(verb, verb.forms().inS, {4.2F, 4});
  return replaceWord(verb, verb.forms().inS, {2, 1});
}

/// `mayChangeNoun` is false if a determiner has settled the noun's number.
MaybeFinding makeVerbSingular(const TaggedCursor &noun, const TaggedCursor &verb,
                              bool mayChangeNoun, Bar bar) {
  MaybeFinding finding = replaceWord(verb, verb.forms().inS, bar);
  // Writers who forget an `s` do so on `have` and `use`, but seldom write `are` for `is`.
  if (!mayChangeNoun || !verb.isAnyOf({"are", "aren't"}))
    return finding;
  finding = orReplace(std::move(finding), noun, noun.forms().inS);
  if (finding)
    std::ranges::reverse(finding->suggestions);
  return finding;
}

MaybeFinding findAfterPluralSubject(const TaggedCursor &determiner, const TaggedCursor &noun) {
  const TaggedCursor verb = noun.nextAfterAdverbs();
  if (determiner.is(kSingularDeterminer) || noun.is(kUsuallyVerbInS) || !isSingularVerb(verb))
    return std::nullopt;
  // A variable may have a plural for its name: `the flags is a mask`.
  const bool mayBeName = verb.is(kBe) && !determiner.is(kPluralDeterminer | kQuantifier);
  MaybeFinding finding = mayBeName ? replaceWord(verb, verb.forms().base, {2.2F, 0.5F})
                                   : replaceWord(verb, verb.forms().base, {0.3F, -1});
  return determiner.is(kPluralDeterminer) ? finding
                                          : orReplace(std::move(finding), noun, noun.forms().base);
}

/// A word of the dictionary in capitals, such as the `MUST` of a standard, does not count.
bool isSingularName(const TaggedCursor &word) {
  if (!word.is(kName))
    return false;
  const Token &token = word.cursor().token();
  return !token.nameIn(word.cursor().text).ends_with('s') &&
         (!token.isPlain() || !isTrusted(token.id));
}

MaybeFinding findAfterNounPhrase(const TaggedCursor &determiner) {
  constexpr Tags kInNounPhrase = kNoun | kPlural | kAdjective | kParticiple | kVerbInIng | kName;
  if (!startsSubject(determiner))
    return std::nullopt;
  TaggedCursor noun = determiner.next();
  for (int i = 0; i < kLongestNounPhrase && noun.isOnly(kInNounPhrase, kFunctionWord); ++i) {
    if (noun.is(kPlural))
      return findAfterPluralSubject(determiner, noun);
    // `the value returned by`
    if (i > 0 && noun.is(kParticiple | kVerbInIng))
      break;
    const TaggedCursor verb = noun.nextAfterAdverbs();
    if (noun.isOnly(kCountNoun, kParticiple) && !determiner.is(kPluralDeterminer | kQuantifier)) {
      const bool mayChangeNoun = !determiner.is(kSingularDeterminer);
      if (verb.is(kPluralVerb) && isPluralVerb(verb))
        return makeVerbSingular(noun, verb, mayChangeNoun, {1.8F, 0});
      if (isPluralVerb(verb) && !precedesVerb(verb))
        return makeVerbSingular(noun, verb, mayChangeNoun, {3, 2});
      if (mayBePluralVerb(verb) && !precedesVerb(verb))
        if (MaybeFinding finding = makeVerbSingular(noun, verb, mayChangeNoun, {4.5F, 3}))
          return finding;
    }
    if (isSingularName(noun) && isPluralVerb(verb) && !precedesVerb(verb) &&
        !determiner.is(kPluralDeterminer | kQuantifier))
      return replaceWord(verb, verb.forms().inS, {4.2F, 3});
    noun = noun.next();
  }
  return std::nullopt;
}

/// Whether `that` can only refer to the noun before it, and not to `names` in `names of a file
/// that exist`. It can if no word of `others` stands earlier in the sentence.
bool isOnlyAntecedent(const TaggedCursor &noun, Tags others) {
  for (TaggedCursor word = noun; !word.startsSentence();) {
    const TaggedCursor before = word.previous();
    if (!before)
      return word.cursor().index == 0;
    if (before.is(kBe | kHave | kOnlyVerb | kOnlyVerbInS) && word.is(kArticle))
      return true;
    const bool isRarePlural = (others & kPlural) && !before.is(kFunctionWord | kUsuallyVerbInS) &&
                              before.cursor().written().ends_with('s');
    if ((before.is(others) || isRarePlural) &&
        !(before.is(kUsuallyVerbInS | kUsuallyVerb) && word.is(kArticle)))
      return false;
    word = before;
  }
  return true;
}

MaybeFinding findAfterRelative(const TaggedCursor &relative) {
  const TaggedCursor verb = relative.nextAfterAdverbs();
  if (!verb.is(kVerb | kVerbInS | kSingularVerb | kPluralVerb))
    return std::nullopt;
  const TaggedCursor noun = relative.previous();
  if (noun.isOnly(kCountNoun, kUsuallyVerb) && (isPluralVerb(verb) || mayBePluralVerb(verb)) &&
      !precedesVerb(verb) &&
      isOnlyAntecedent(noun, kPlural | kConjunction | kPluralDeterminer | kQuantifier)) {
    if (verb.is(kPluralVerb))
      return orReplace(replaceWord(verb, verb.forms().inS, {2, 1}), noun, noun.forms().inS);
    return replaceWord(verb, verb.forms().inS, {3, 2});
  }
  // `a list of tasks that contains`
  if (noun.isOnly(kPlural, kUsuallyVerbInS) && isSingularVerb(verb) && relative.is("that") &&
      isOnlyAntecedent(noun, kPreposition | kVerbInIng | kSingularDeterminer))
    return replaceWord(verb, verb.forms().base, {0.5F, -1});
  return std::nullopt;
}

} // namespace

MaybeFinding findVerbAgainstSubject(const TaggedCursor &word) {
  if (word.is(kSingularSubject | kPluralSubject))
    return findAfterPronoun(word);
  if (word.is(kRelative))
    return findAfterRelative(word);
  if (!word.is(kDeterminer))
    return std::nullopt;
  if (MaybeFinding finding = word.is("this") ? findAfterThis(word) : std::nullopt)
    return finding;
  return findAfterNounPhrase(word);
}

} // namespace spelld::spell
