#pragma once

#include "server/change/safe_fixes.h"
#include "server/cli/changed_texts.h"
#include "server/cli/selection.h"

#include <map>
#include <vector>

namespace spelld::cli {

/// The safe fixes for all that a command selects, across its projects.
struct FixRun {
  Tally tally;
  /// The files that have findings, in the order of the report, each with those that no plan mends.
  std::vector<project::CheckedFile> files;
  std::vector<change::Plan> plans;
  /// How many findings the plans mend in each file.
  std::map<platform::AbsolutePath, size_t> mended;
};

/// Checks the selection and plans its safe fixes. Changes nothing.
FixRun planFixRun(const FixCommand &command, Console &console);

/// What a fix to a file of this project is held against: the whole project, or where there is
/// none, the paths that the user named. With `--no-project` it is nothing. `configuration` must
/// outlive the result.
change::FixScope fixScopeOf(config::Configuration &configuration, const Selection &selection);

/// Applies a plan that is about the file `origin`, and adds it to `changed`. The paths of
/// `selection` follow the files and folders that it renames.
llvm::Error applyAndFollow(const change::Plan &plan, const platform::AbsolutePath &origin,
                           Selection &selection, ChangedTexts &changed);

/// A file with several names may already have got the same edits under another one.
bool isAppliedAlready(const change::Plan &plan);

change::FileToFix fileToFix(project::CheckedFile file);

} // namespace spelld::cli
