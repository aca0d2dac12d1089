#pragma once

#include "server/change/journal.h"
#include "server/change/plan.h"

#include <llvm/Support/Error.h>

namespace spelld::change {

/// Applies a plan to the saved files, all of it or none. It must have no refusal and no buffers,
/// and its doubts must be settled. Files that git tracks are moved with `git mv`.
///
/// Ctrl-C takes effect only when this returns. If the plan has several steps, a journal in
/// `journalFolder` lets a later run finish or undo it after a kill. Errors name the file.
llvm::Error applyPlan(const Plan &plan, const AbsolutePath &journalFolder);

enum class Recovery { Finish, Undo };

/// Makes every file of an interrupted change new, or old again, and removes the journal. If someone
/// has edited one of them since, it fails and changes nothing.
llvm::Error recover(const Journal &journal, Recovery recovery);

} // namespace spelld::change
