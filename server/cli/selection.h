#pragma once

#include "server/cli/commands.h"
#include "server/cli/console.h"
#include "server/cli/overview.h"
#include "server/project/check_paths.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace spelld::cli {

/// What a check has counted.
struct Tally {
  size_t filesChecked = 0;
  size_t filesWithFindings = 0;
  size_t findings = 0;
  size_t safeFixes = 0;
  /// The findings that are grave enough for `--fail-on`.
  size_t failing = 0;
  Overview overview;

  ExitStatus status() const { return failing > 0 ? ExitStatus::Findings : ExitStatus::Clean; }
};

/// Checks what `selection` selects, and calls `visit` for each file with findings, in the order of
/// the paths that the user sees. Errors and progress go to the console.
Tally checkSelection(const Selection &selection, Console &console,
                     llvm::function_ref<void(project::CheckedFile)> visit);

/// Prints mistakes in the configuration: as errors if they are fatal, and otherwise as warnings.
void printProblems(const std::vector<config::ConfigProblem> &problems, Console &console);

std::vector<platform::AbsolutePath> resolvedPaths(const Selection &selection);

/// The root of the project that `path` is in; without one, the path's own folder.
platform::AbsolutePath projectFolderOf(const platform::AbsolutePath &path);

} // namespace spelld::cli
