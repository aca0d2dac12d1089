#pragma once

#include "spell/options.h"
#include "spell/rules/rule.h"

#include <vector>

namespace spelld::spell {

/// Runs the grammar rules, which find mistakes that are made of correct words, over the passages of
/// one text. docs/grammar.md describes them.
class Proofreader {
public:
  Proofreader(std::string_view text, const Options &options, bool allowsUnseenFixes);

  /// Appends the passage's findings. It leaves out those that hold a word that the user accepts, or
  /// that overlap one which `findings` has already. Passages come in the order of the text.
  void proofread(Passage passage, std::vector<Finding> &findings);

private:
  void findWordsOfSentences(Passage passage);
  void report(Finding finding, Passage passage, std::vector<Finding> &findings) const;
  bool holdsAcceptedWord(const Finding &finding, Passage passage) const;

  std::string_view text_;
  const Options &options_;
  bool allowsUnseenFixes_;
  std::vector<Rule> rules_;

  /// Kept between calls only to save allocations.
  Sentences sentences_;
  std::vector<Finding> candidates_;
};

} // namespace spelld::spell
