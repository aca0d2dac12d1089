#pragma once

#include "spell/lexicon/keyed_table.h"
#include "spell/options.h"
#include "spell/scan/scan.h"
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

  void addIdentifier(const Span &span);
  void addSpan(const Span &span);
  void endPassage();
  void noteSuspect(size_t index);
  bool wantsChecked(const Token &token) const;
  bool settleByOptions(const Token &token);
  void settle(const Token &token, bool wholeName, std::vector<std::string> suggestions);

  std::string_view text_;
  const Language &language_;
  const Options *options_;
  LexerState state_;
  /// Whether the options may object to a trusted word.
  bool watchesAllWords_;

  std::vector<Span> spans_;
  std::vector<Word> words_;
  std::vector<Token> passage_;
  uint32_t passageLines_ = 0;

  TrustedCounter trusted_;
  KeyedTable<Suspect> suspects_;
  KeyedTable<NameUsage> names_;
  Scan scan_;
};

} // namespace spelld::spell
