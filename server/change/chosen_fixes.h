// Plans many corrections at once, for a user who has decided on each word but has not looked at
// each place. Names go through the planner of renames, and text through that of fixes.
#pragma once

#include "server/change/safe_fixes.h"
#include "server/project/check_paths.h"

#include <llvm/ADT/STLFunctionalExtras.h>

#include <span>

namespace spelld::change {

struct ChosenFix {
  const project::CheckedFile *file = nullptr;
  /// One of the file's.
  const spell::Finding *finding = nullptr;
  /// Escaped, if it goes in a string.
  std::string replacement;
};

/// Is handed a rename that has doubts. Gives the reason to leave it, or nothing to make it.
using DoubtSettler =
    llvm::function_ref<std::optional<std::string>(const ChosenFix &, const Plan &)>;

struct ChosenPlans {
  struct Left {
    ChosenFix fix;
    /// One sentence, without its full stop.
    std::string reason;
  };
  /// To be applied in this order. All renames are in the first, and the others are planned for the
  /// files as that leaves them. None has a doubt.
  std::vector<Plan> plans;
  /// The fixes that no plan makes.
  std::vector<Left> left;
};

/// The fixes are to distinct findings in the scope's project. `named` are the paths to search for a
/// rename if there is no project. Changes nothing.
ChosenPlans planChosenFixes(std::span<const ChosenFix> fixes, const FixScope &scope,
                            const std::vector<AbsolutePath> &named, DoubtSettler settle);

} // namespace spelld::change
