#pragma once

#include "spell/scan/identifier_counter.h"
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
  void addTextOfLine(size_t firstSpan);
  void endPassage();

  std::string_view text_;
  const Language &language_;
  LexerState state_;
  WordCounter words_;
  IdentifierCounter identifiers_;

  /// Text and identifiers wait here, until there are enough to look up together.
  PassageBuilder waitingText_;
  uint32_t passageLines_ = 0;
  std::vector<Span> waitingNames_;
};

} // namespace spelld::spell
