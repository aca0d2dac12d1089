// Each rule looks at one spot whose token `isWordOfSentence`, and knows nothing of the options.
#pragma once

#include "spell/grammar/grammar_table.h"
#include "spell/grammar/spot.h"

#include <optional>

namespace spelld::spell {

/// The same word twice, or two articles.
inline bool areRepeats(WordId first, WordId second) {
  return first == second || (grammarOf(first).role == WordRole::Article &&
                             grammarOf(second).role == WordRole::Article);
}

/// Only for a class of findings whose first suggestion was measured to be right 199 times in 200.
inline void markAsCertain(Finding &finding) {
  finding.confidence = Confidence::Certain;
  finding.fixableUnseen = true;
}

/// The spot is the first of two words that `areRepeats`.
std::optional<Finding> findRepeatedWord(const Spot &spot);

/// The spot is an article.
std::optional<Finding> findWrongArticle(const Spot &spot);

/// Finds missing participles too.
std::optional<Finding> findConfusion(const Spot &spot);

} // namespace spelld::spell
