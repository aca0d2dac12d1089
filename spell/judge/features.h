// The numbers that the judge weighs. tools/judge fits the weights, by these names.
#pragma once

#include <array>
#include <cstddef>

namespace spelld::spell {

// clang-format off
/// Evidence that one correction is the word that was meant.
#define SPELLD_CORRECTION_FEATURES(X) \
  X(slipCost) X(twoEdits) X(threeEdits) X(frequency) X(textFrequency) X(projectUses) \
  X(inProject) X(knownFix) X(knownFixProjects) X(rightInflection) X(firstLetterChanged) \
  X(lastLetterChanged) X(sameLetters) X(sameConsonants) X(onlyDoubling) X(longer) X(shorter) \
  X(truncated) X(firstLetterDropped) X(inflected) X(endingChanged) X(jargon) X(projectWord) \
  X(wellFormed) X(repeatedSyllable) X(split) X(splitPairUses) X(splitAtSmallWord) \
  X(fitsBefore) X(fitsAfter) X(wrongLetterDoubled)

/// Evidence that a word is a slip at all. Counts are logarithms; uses are shares of all its uses.
#define SPELLD_WORD_FEATURES(X) \
  /* the code dictionary */ \
  X(projects) X(established) X(establishedShare) X(textFrequency) X(codeFrequency) \
  X(capitalizedShare) X(fixes) X(fixedShare) X(english) X(properNoun) X(misinflected) \
  X(uninflectedFixes) X(uninflectedEstablished) \
  /* its letters */ \
  X(length) X(threeLetters) X(fourLetters) X(fiveLetters) X(vowelShare) X(apostrophe) \
  X(letterCost) X(worstLetterCost) \
  /* how it is built */ \
  X(twoWords) X(twoLongWords) X(letterAndWord) X(wordAndLetter) X(pairAndWord) X(piecesCost) \
  X(pieces) X(rootFrequency) X(affixes) X(prefixed) X(truncation) \
  /* the best correction */ \
  X(bestScore) X(bestChance) X(fitsBothSides) X(slipCost) X(twoEdits) X(threeEdits) \
  X(editsPerLetter) \
  X(bestFrequency) X(bestTextFrequency) X(bestProjectUses) X(bestJargon) X(bestProjectWord) \
  X(bestSplit) X(splitPairUses) X(firstLetterChanged) X(lastLetterChanged) X(sameLetters) \
  X(sameConsonants) X(onlyDoubling) X(bestLonger) X(bestShorter) X(endingChanged) \
  X(onlyApostrophe) X(rightInflection) X(bestWellFormed) X(firstLetterDropped) X(fitsBefore) \
  X(fitsAfter) X(letterCostSaved) \
  X(fitsBetterThanRealWord) X(derivedFromOtherRoot) X(onlyEndingDiffers) X(splitAtSmallWord) \
  X(runTogetherInSentence) X(wrongLetterDoubled) \
  /* the project */ \
  X(projectSize) X(uses) X(files) X(usedOnce) X(uninflectedUses) X(inText) X(inString) \
  X(asSymbol) X(inMentionedName) X(asIdentifier) X(inIdentifier) X(everInCode) \
  X(besideEnglish) X(betweenEnglish) X(inWordyName) X(declared) X(allCapitals) \
  X(likeProperNoun) X(besideDigit) X(hyphenated) X(fragment) X(foreign) X(besideName) \
  X(rootUses)
// clang-format on

#define SPELLD_MEMBER(name) float name = 0;
struct CorrectionFeatures {
  SPELLD_CORRECTION_FEATURES(SPELLD_MEMBER)
};
struct WordFeatures {
  SPELLD_WORD_FEATURES(SPELLD_MEMBER)
};
#undef SPELLD_MEMBER

template <typename Features> constexpr size_t kFeatureCount = sizeof(Features) / sizeof(float);
template <typename Features> using FeatureArray = std::array<float, kFeatureCount<Features>>;

} // namespace spelld::spell
