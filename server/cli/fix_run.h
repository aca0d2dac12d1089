#pragma once

#include "server/change/safe_fixes.h"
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

/// Where the journal goes when a change to this file takes in others.
platform::AbsolutePath journalFolderOf(const platform::AbsolutePath &file);

change::FileToFix fileToFix(project::CheckedFile file);

} // namespace spelld::cli
