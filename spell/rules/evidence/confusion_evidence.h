// The words that may have been meant at a cursor, and the numbers that tell whether they were.
// tools/confusions fits the weights, by these names.
#pragma once

#include "spell/rules/evidence/cursor.h"

#include <vector>

namespace spelld::spell {

// clang-format off
/// Counts are logarithms. A word is "as noun" by its `pairFit` after `the`, "as verb" after `to`,
/// and "as adjective" after `be`.
#define SPELLD_CONFUSION_FEATURES(X) \
  /* the word typed */ \
  X(typedFrequency) X(twoLetters) X(threeLetters) X(typedThe) X(typedInEd) X(typedInS) \
  X(typedApostrophe) X(onlyVerb) X(verbOrNoun) X(typedAsNoun) X(typedAsVerb) X(typedAsAdjective) \
  /* the word meant, and how the two differ */ \
  X(meantFrequency) X(meantAsNoun) X(roughOdds) X(fixes) X(fixesBack) X(addsS) X(dropsS) \
  X(participle) X(eitherInIng) X(onlyApostrophe) X(longer) X(shorter) \
  /* how each pairs with the neighbours, and how it fits the context model */ \
  X(typedPairBefore) X(typedPairAfter) X(meantPairBefore) X(meantPairAfter) \
  X(typedFit) X(meantFit) X(knownNeighbours) \
  /* the sentence */ \
  X(hasPrevious) X(previousAsNoun) X(previousPlural) X(afterArticle) X(afterAuxiliary) X(afterBe) \
  X(afterHave) X(afterRelative) X(pluralEarlier) X(afterRelativeOfPlural) \
  X(hasNext) X(nextAsNoun) X(nextPlural) X(beforeArticle) X(beforeConjunction) \
  /* how it is written */ \
  X(inString) X(capitalized) X(startsPassage) X(signBefore) X(signAfter) X(typedNearby) \
  X(codeNearby)
// clang-format on

#define SPELLD_MEMBER(name) float name = 0;
struct ConfusionFeatures {
  SPELLD_CONFUSION_FEATURES(SPELLD_MEMBER)
};
#undef SPELLD_MEMBER

struct Confusion {
  WordId meant;
  /// The word meant is the participle that an auxiliary before the cursor needs.
  bool lacksParticiple;
  ConfusionFeatures features;
};

/// The form of `be` or `have` that leads up to the word, perhaps across adverbs; otherwise null.
const Token *auxiliaryBefore(const Cursor &cursor);

/// Those that pass confusion_screen.h; nearly always none. The cursor's token `isWordOfSentence`.
std::vector<Confusion> possibleConfusions(const Cursor &cursor);

} // namespace spelld::spell
