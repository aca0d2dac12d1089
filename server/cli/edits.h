#pragma once

#include "spell/finding.h"

#include <string>
#include <string_view>
#include <vector>

namespace spelld::cli {

/// Replaces the bytes from `begin` to `end`. A list of edits is ascending, and none overlap.
struct Edit {
  uint32_t begin = 0;
  uint32_t end = 0;
  std::string replacement;
};

std::string applyEdits(std::string_view text, const std::vector<Edit> &edits);

/// Moves findings to where they are after the edits, and removes those that an edit touches.
void followEdits(std::vector<spell::Finding> &findings, const std::vector<Edit> &edits);

/// A unified diff for `git apply` or `patch -p1`, between the bytes of a file before and after
/// edits within its lines.
std::string formatPatch(const std::string &path, std::string_view before, std::string_view after);

} // namespace spelld::cli
