// A phrase such as "these options allows" only suggests a mistake, because words have many parts of
// speech. These functions ask the context model whether the correction fits, and make the finding.
#pragma once

#include "spell/rules/evidence/tagged_cursor.h"

#include <optional>

namespace spelld::spell {

using MaybeFinding = std::optional<Finding>;

/// How well the model must like a correction for each confidence. The bars are set by reading
/// findings: from `likely` on 95 in 100 are right, and from `possible` on two in three.
struct Bar {
  float likely;
  float possible;
};
/// For a phrase that is wrong too seldom to be `likely`, however well the correction fits.
constexpr float kNeverLikely = 1000;
/// For a phrase that is wrong whatever the model says.
constexpr Bar kAlwaysLikely{-1000, -1000};

/// Gives the finding the confidence that `score` earns, if any.
MaybeFinding graded(Finding finding, float score, Bar bar);

/// The score is how much better `meant` fits than the word.
MaybeFinding replaceWord(const TaggedCursor &word, WordId meant, Bar bar);

/// The score is how well `missing` fits before the word.
MaybeFinding insertBefore(const TaggedCursor &word, WordId missing, Bar bar);

/// The score is how much better the word after it fits once it is gone.
MaybeFinding removeWord(const TaggedCursor &word, Bar bar);

/// For two words that disagree, where either may be the mistake. `finding` corrects one of them.
/// It grows to cover `other` too, and gains a suggestion that puts `meant` there instead.
MaybeFinding orReplace(MaybeFinding finding, const TaggedCursor &other, WordId meant);

/// A finding without suggestions from the first word to the last, if they are on one line.
MaybeFinding findingOver(const Cursor &first, const Cursor &last);

} // namespace spelld::spell
