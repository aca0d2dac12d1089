// What a grammar rule is given. A rule is one function in a file of its own, and a row in
// table.cpp. It need not look at the options: the proofreader drops what they silence.
#pragma once

#include "spell/finding.h"
#include "spell/rules/evidence/tagged_cursor.h"

#include <optional>
#include <vector>

namespace spelld::spell {

/// One passage of a comment, a string or prose, with a cursor at each word that
/// `isWordOfSentence`. A cursor also reaches the other tokens of the passage.
struct Sentences {
  /// The first word of each pair such as `the the` or `a an`.
  std::vector<Cursor> repeats;
  /// All the other words. Whatever looks wrong with a word of a repeat comes from the repeat.
  std::vector<Cursor> words;
  /// The few of `words` that `mayBeConfused` with another word.
  std::vector<Cursor> confusableWords;
  /// Those of `words` that tell what must stand beside them, such as `each`, `must` and `depends`.
  std::vector<TaggedCursor> leadWords;
};

/// Appends the rule's findings. The proofreader fills in `Finding::rule`.
using RuleCheck = void(const Sentences &sentences, std::vector<Finding> &findings);

inline void append(std::optional<Finding> &&finding, std::vector<Finding> &findings) {
  if (finding)
    findings.push_back(std::move(*finding));
}

/// Lets `spelld fix` apply the first suggestion. Use it only for a class of findings that has been
/// read on real projects without one wrong fix; docs/grammar.md lists those classes.
inline void markAsCertain(Finding &finding) {
  finding.confidence = Confidence::Certain;
  finding.fixableUnseen = true;
}

} // namespace spelld::spell
