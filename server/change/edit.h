#pragma once

#include "spell/finding.h"

#include <string>
#include <string_view>
#include <vector>

namespace spelld::change {

/// Replaces the bytes from `begin` to `end`.
struct Edit {
  uint32_t begin = 0;
  uint32_t end = 0;
  std::string replacement;

  bool operator==(const Edit &) const = default;
};

/// Whether the edits ascend, do not overlap, and lie within a text of that size. Every function
/// that takes a list of edits needs this.
bool areInOrder(const std::vector<Edit> &edits, size_t textSize);

std::string applyEdits(std::string_view text, const std::vector<Edit> &edits);

/// The edits that turn `applyEdits(text, edits)` back into `text`.
std::vector<Edit> invertEdits(std::string_view text, const std::vector<Edit> &edits);

/// Moves findings to where they are after the edits, and removes those that an edit touches.
void followEdits(std::vector<spell::Finding> &findings, const std::vector<Edit> &edits);

} // namespace spelld::change
