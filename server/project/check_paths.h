#pragma once

#include "server/config/configuration.h"
#include "server/project/project_index.h"
#include "server/project/walk.h"
#include "server/text/text_file.h"
#include "spell/finding.h"

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace spelld::project {

struct CheckRequest {
  struct Target {
    AbsolutePath path;
    /// Checked in place of what is saved: standard input, or what is staged.
    std::optional<text::TextFile> content;
    /// A file that the user named is checked even if a walk would skip it; one that git or a hook
    /// listed is not.
    bool named = true;
    /// Set if only what is new is checked: the numbers of those lines, ascending and from 1. Empty
    /// if all are new.
    std::optional<std::vector<size_t>> newLines;
    /// How many names at the end of the path are checked: the file's, its folder's, and so on.
    size_t namesToCheck = SIZE_MAX;
  };
  std::vector<Target> targets;
  /// If set, only the files that it accepts are checked.
  std::function<bool(const AbsolutePath &)> isWanted;
  /// False for `--no-project`: each file is judged alone. Configuration still applies.
  bool useProject = true;
  /// A baseline to use instead of the project's own.
  std::optional<AbsolutePath> baseline;
  bool useBaseline = true;
  /// False leaves out `.spelld-words.txt`, to learn which of its entries are needed.
  bool useProjectWords = true;
  /// The same for inline directives.
  bool useDirectives = true;
  /// Wins over the configured level.
  std::optional<bool> strict;
  /// As in `config::Overrides`.
  std::set<spell::Rule> onlyRules;
  /// The value of the editor's `spelld` section, if an editor asks.
  const llvm::json::Value *editorSettings = nullptr;
  /// If it returns false, nothing is reported.
  Progress progress;
};

struct CheckedFile {
  AbsolutePath path;
  text::TextFile file;
  std::shared_ptr<const config::Settings> settings;
  std::vector<spell::Finding> findings;
};

struct CheckOutcome {
  size_t filesChecked = 0;
  std::vector<PathError> errors;
  /// After a fatal one, nothing was reported.
  std::vector<config::ConfigProblem> problems;
};

/// Checks files and folders in parallel, each within its own project. Calls `report` for each file
/// that has findings, sorted by path, on the calling thread.
CheckOutcome checkPaths(const CheckRequest &request,
                        const std::function<void(CheckedFile)> &report);

} // namespace spelld::project
