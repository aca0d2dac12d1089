#pragma once

#include "spell/options.h"
#include "spell/scan/scan.h"
#include "spell/scan/standing.h"
#include "spell/scan/trusted_counter.h"
#include "spell/syntax/language.h"
#include "support/keyed_table.h"

namespace spelld::spell {

/// Counts the words of one text, and keeps the places that may be mistakes.
class WordCounter {
public:
  /// Without `options`, it only counts.
  WordCounter(std::string_view text, const Language &language, const Options *options);

  /// Whether the options may object to a trusted word.
  bool watchesAllWords() const { return watchesAllWords_; }
  TrustedCounter &trusted() { return trusted_; }

  /// Applies the grammar rules too.
  void countText(Passages passages);

  /// Those that one use of a name has.
  struct Places {
    uint32_t first;
    uint32_t count;
  };
  Places countName(Passage name);
  /// These two stand for `countName` at further uses, unless all words are watched.
  void repeatPlaces(Places places, uint32_t distance);
  void countNameAgain(Passage name, int32_t times);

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
  const bool watchesAllWords_;
  /// Whether the options may object to a word that the judge would not.
  const bool judgesAllSuspects_;

  std::string normalizedWord_;
  TrustedCounter trusted_;
  KeyedTable<Suspect> suspects_;
  KeyedTable<NameUsage> names_;
  Scan scan_;
};

} // namespace spelld::spell
