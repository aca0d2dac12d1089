// Inline directives: `spelld:ignore` and its kin, and those of codespell, typos and cspell.
#pragma once

#include "spell/finding.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace spelld::spell {

/// Appends the offset of each place in `lines` where a directive may start. `lines` is a run of
/// whole lines, so an editor repeats this only for the lines that changed.
void findDirectives(std::string_view lines, std::vector<uint32_t> &offsets);

/// Removes the findings that the directives at `offsets` silence, and those in the directives
/// themselves. `text` is the whole file; offsets and findings are sorted.
void applyDirectives(std::string_view text, std::span<const uint32_t> offsets,
                     std::vector<Finding> &findings);

/// A directive that silences nothing, or one such word in a directive's list.
struct IdleDirective {
  uint32_t offset;
  /// Such as `spelld:disable-line` or `spelld:ignore word`.
  std::string text;
};

/// `findings` are sorted, and no directive has been applied to them. The directives of other
/// checkers are left out, since those checkers may still need them.
std::vector<IdleDirective> findIdleDirectives(std::string_view text, std::vector<Finding> findings);

} // namespace spelld::spell
