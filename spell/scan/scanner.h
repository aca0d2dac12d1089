#pragma once

#include "spell/lexicon/keyed_table.h"
#include "spell/options.h"
#include "spell/scan/passage_builder.h"
#include "spell/scan/scan.h"
#include "spell/scan/standing.h"
#include "spell/scan/token.h"
#include "spell/scan/trusted_counter.h"
#include "spell/syntax/lexer.h"

#include <vector>

namespace spelld::spell {

/// Reads a run of lines once: counts their words, and keeps the places that may be mistakes.
/// A thread uses one scanner at a time.
class Scanner {
public:
  /// Offsets count from the start of `text`. Without `options`, it only counts.
  Scanner(std::string_view text, const Language &language, const Options *options,
          const LexerState &state = {});

  /// Returns where the next line starts.
  uint32_t scanLine(uint32_t lineBegin);
  /// Whether another scanner, given `state()`, could take over at the next line and find the same.
  bool isBetweenPassages(uint32_t nextLine);
  const LexerState &state() const { return state_; }

  ScannedFile finish();

private:
  struct Suspect {
    std::string word;
    Usage usage{};
    std::optional<uint32_t> indexInScan;
  };
  /// One use of a suspect that may be reported. Good until the next is counted.
  struct Counted {
    std::string_view word;
    Suspect &suspect;
    Standing standing;
    uint64_t nameKey;
  };
  /// An identifier that holds a suspect, and that gives the same counts and places at each use.
  struct Identifier {
    Span first;
    uint32_t firstPlace;
    uint32_t placeCount;
    int32_t repeats;
  };

  void addTextOfLine(size_t firstSpan);
  void endPassage();
  void countText();
  void countIdentifiers();
  void countOtherIdentifier(const Span &span, uint64_t nameKey);
  void countRepeatedIdentifiers();
  Passages lookUp(const Span &identifier);
  void countWords(Passages passages);
  void noteSuspect(Passage passage, const Token &token);
  std::optional<Counted> countSuspect(Passage passage, const Token &token, int32_t times);
  void keepPlace(Passage passage, const Token &token, const Counted &counted);
  bool wantsChecked(const Token &token) const;
  bool settleByOptions(const Token &token);
  void settle(const Token &token, bool wholeName, std::vector<std::string> suggestions);

  std::string_view text_;
  const Language &language_;
  const Options *options_;
  LexerState state_;
  /// Whether the options may object to a trusted word.
  bool watchesAllWords_;
  /// Whether they may object to a word that the judge would not.
  bool judgesAllSuspects_;

  /// Text and identifiers wait here, until there are enough to look up together.
  PassageBuilder waitingText_;
  uint32_t passageLines_ = 0;
  std::vector<Span> waitingNames_;
  std::vector<uint64_t> nameKeys_;
  PassageBuilder identifier_;
  std::string normalizedWord_;

  TrustedCounter trusted_;
  KeyedTable<Suspect> suspects_;
  KeyedTable<NameUsage> names_;
  KeyedTable<Identifier> identifiers_;
  Scan scan_;
};

} // namespace spelld::spell
