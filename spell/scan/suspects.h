// A suspect is a word that the word table does not trust. Most suspects turn out to be jargon.
#pragma once

#include "spell/scan/surroundings.h"

#include <string>
#include <vector>

namespace spelld::spell {

/// One use of a suspect in a passage.
struct Suspect {
  const Token *token;
  /// In its own case, but with plain apostrophes and composed accents.
  std::string word;
  bool isAscii;
  /// Whether the judge could ever think it a likely slip. Programs are full of short
  /// abbreviations, and leaving them out keeps scans small.
  bool isWorthJudging;
  /// The same for any case of an ASCII word.
  uint64_t wordHash;
  /// Of the whole name that the word is part of, in its exact case.
  uint64_t nameHash;
  Surroundings surroundings;
};

/// Replaces `suspects` with those of the passage, in order.
void findSuspects(std::string_view text, Passage passage, std::vector<Suspect> &suspects);

} // namespace spelld::spell
