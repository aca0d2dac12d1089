// Which confusions are worth asking the context model about. Rough odds from the counts alone pass
// a few words in a thousand. The table holds the terms that do not depend on the text, so
// tools/tables reads this too. Refit the weights after a change; see docs/grammar.md.
#pragma once

namespace spelld::spell::confusion {

// The terms of the rough log odds.
constexpr float kBias = -1.84F;
/// For the logarithm of the share of the typed word's uses where the other was meant.
constexpr float kPrior = 0.83F;
/// The counts know less about a rare word, so its absence from them means less.
constexpr float kTypedFrequency = 0.43F;
/// Two letters are often a variable or an abbreviation.
constexpr float kTwoLetters = -2.28F;
/// Any word may follow `the` as a name: `the raise`, `the match`.
constexpr float kTypedArticle = -1.2F;
/// For how much more `pairFit` the word meant has, on both sides together.
constexpr float kPairGain = 0.32F;
constexpr float kParticipleAfterAuxiliary = 2.3F;

constexpr float kLeastRoughOdds = -3;

/// The word meant must gain this much `pairFit` on one side.
constexpr float kLeastGain = 1.7F;
/// A smaller gain is enough where the typed word is often a slip, because the corpus then holds
/// the wrong pair too, which makes it look right.
constexpr float kLeastGainOfUsualSlip = 0.7F;
constexpr float kPriorOfUsualSlip = -4.8F;

// A word that pairs this badly with a neighbour goes to the model whatever its rough odds, if a
// correction that maintainers have made gains this much. See rules/evidence/misfit.h.
constexpr float kPairFitOfMisfit = -0.5F;
constexpr float kLeastGainOverMisfit = 2;
/// For that gain and `logShareOfFixes` together. The model seldom makes up for more.
constexpr float kLeastOddsOfMisfit = -5.5F;

} // namespace spelld::spell::confusion
