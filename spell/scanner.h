// The scanner reads a text once, in these stages:
//
//   1. The lexer turns each line into spans of comment, string, identifier and prose.
//   2. The tokenizer turns spans into words. The words of a paragraph, of one line of a string, or
//      of one identifier form a passage.
//   3. The words of each passage are counted, for the project's vocabulary.
//   4. Its suspects are kept for the judge, which runs when the whole project has been counted.
//   5. The grammar rules read it, unless it is an identifier.
//
// A scanner owns all the memory that it works in, so any number may run at once.
#pragma once

#include "spell/rules/proofreader.h"
#include "spell/scan/identifier_groups.h"
#include "spell/scan/spelling_collector.h"
#include "spell/scan/tokenizer.h"
#include "spell/scan/word_counter.h"
#include "spell/syntax/lexer.h"

#include <optional>
#include <vector>

namespace spelld::spell {

class Scanner {
public:
  /// Offsets count from the start of `text`. Without `options`, it only counts words.
  Scanner(std::string_view text, const Language &language, const Options *options,
          const LexerState &state = {});

  /// Returns where the next line starts.
  uint32_t scanLine(uint32_t lineBegin);
  /// Takes the whole text as one declared name, in place of `scanLine`.
  void scanAsName();
  /// Whether another scanner, given `state()`, could take over at the next line and find the same.
  bool isBetweenPassages(uint32_t nextLine) const;
  const LexerState &state() const { return state_; }

  ScannedFile finish();

private:
  void endPassage();
  void scanIdentifiers(const IdentifierGroups::Group &group);
  void scanPassage(Passage passage, int32_t times);

  std::string_view text_;
  const Language &language_;
  const Options *options_;
  LexerState state_;

  Tokenizer tokenizer_;
  IdentifierGroups identifiers_;
  WordCounter counter_;
  /// Absent if the options do not ask for them.
  std::optional<SpellingCollector> spelling_;
  std::optional<Proofreader> proofreader_;
  Scan scan_;

  /// The passage that is being read, and how many lines it has so far.
  std::vector<Token> passage_;
  uint32_t passageLines_ = 0;
  /// Its spans, which are kept only if the options forbid phrases.
  std::vector<Span> passageSpans_;

  /// Kept between calls only to save allocations.
  std::vector<Span> spans_;
  std::vector<Suspect> suspects_;
};

} // namespace spelld::spell
