// How the evidence for a confusion adds up to its log odds. The weights are a logistic regression
// on model-labelled candidates; see docs/grammar.md. The table holds the terms that do not depend
// on the text, so tools/tables reads this too.
#pragma once

namespace spelld::spell::confusion {

// Of the two words alone.
constexpr float kBias = -1.84F;
/// For the logarithm of the share of the typed word's uses where the other was meant.
constexpr float kPrior = 0.83F;
/// The counts know less about a rare word, so its absence from them means less.
constexpr float kTypedFrequency = 0.43F;
/// Two letters are often a variable or an abbreviation.
constexpr float kTwoLetters = -2.28F;
/// Set by reading, not fitted. Any word may follow `the` as a name: `the raise`, `the match`.
constexpr float kTypedArticle = -1.2F;

// Of the counts.
/// For how much more `pairFit` the word meant has, on both sides together.
constexpr float kPairGain = 0.32F;
constexpr float kParticipleAfterAuxiliary = 1.13F;
/// Set by reading, not fitted: more for a bare verb that is no adjective. One that is no noun
/// either has no other business after an auxiliary, and nouns are seldom bare after `be` or before
/// an article.
constexpr float kOnlyVerb = 2.4F;
constexpr float kLeastOddsOfOnlyVerb = 1.2F;
constexpr float kVerbOrNoun = 1.2F;

// Of the context model.
constexpr float kModelGain = 0.34F;
constexpr float kModelFit = 0.54F;
constexpr float kHighestModelFit = 4;

constexpr float kOddsToReport = 2.2F;
/// The model is asked only if the counts reach these, as they do for 19 in 20 of the words that it
/// would report: a gain on one side, and the odds without the model.
constexpr float kLeastGainOnOneSide = 1.7F;
constexpr float kLeastOddsByCounts = -2.5F;

} // namespace spelld::spell::confusion
