#pragma once

#include "spell/options.h"
#include "spell/scan/scan.h"
#include "spell/scan/suspects.h"
#include "support/keyed_table.h"

#include <span>

namespace spelld::spell {

/// The first half of the `spelling` rule, which runs while the text is at hand. It reports the
/// words that the options reject, and keeps each use of a suspect for the judge, the second half.
class SpellingCollector {
public:
  SpellingCollector(std::string_view text, const Options &options, bool allowsUnseenFixes);

  /// Reports the forbidden phrases in a passage with these spans. Call it before `collect`, which
  /// then passes over their words.
  void rejectPhrases(std::span<const Span> spans, Scan &scan);
  /// Adds to `scan`, which is the same at each call. `suspects` are the passage's own.
  void collect(Passage passage, std::span<const Suspect> suspects, Scan &scan);

private:
  bool isInPhrase(const Token &token) const;
  bool shouldKeep(const Suspect &suspect) const;
  Occurrence occurrenceOf(const Suspect &suspect, Passage passage, Scan &scan);

  std::string_view text_;
  const Options &options_;
  const bool allowsUnseenFixes_;
  /// Whether the options can reject a word that is spelled right.
  const bool rejectsWords_;
  /// Whether the options can have a word reported that is no likely slip.
  const bool keepsAllSuspects_;
  /// The forbidden phrases of the latest passage.
  std::vector<Finding> phrases_;
  /// For each suspect's hash, its index in `Scan::words`.
  KeyedTable<std::optional<uint32_t>> wordIndexes_;
};

} // namespace spelld::spell
