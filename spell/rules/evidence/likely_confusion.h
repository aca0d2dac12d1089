// What the `confusion` and `participle` rules share: whether another word was meant, and which.
#pragma once

#include "spell/rules/evidence/cursor.h"

#include <optional>
#include <string>
#include <vector>

namespace spelld::spell {

struct LikelyConfusion {
  /// The log odds that the first suggestion was meant.
  float odds;
  /// The first suggestion is the participle that an auxiliary before the word needs.
  bool lacksParticiple;
  /// Each is likelier than the word that was typed.
  std::vector<std::string> suggestions;
};

/// A quick test that rules out nearly every word: whether some alternative to it would pair much
/// better with one of its neighbours.
bool mayBeConfused(const Cursor &cursor);

/// Takes a few microseconds, so ask `mayBeConfused` first.
std::optional<LikelyConfusion> likeliestConfusion(const Cursor &cursor);

} // namespace spelld::spell
