#pragma once

#include "server/platform/absolute_path.h"

#include <llvm/Support/JSON.h>

#include <map>

namespace spelld::lsp {

/// What the editor's settings say for a file.
struct EditorChoices {
  bool isEnabled = true;
  /// Show only the findings in lines that differ from git's HEAD.
  bool changedLinesOnly = false;
  /// Those that `spelld.toml` has too.
  llvm::json::Value settings = llvm::json::Object();

  bool operator==(const EditorChoices &) const = default;
};

/// The editor's settings for the whole workspace.
struct WorkspaceChoices {
  /// Under the empty path, the general ones. A workspace folder is listed only if its own differ
  /// from those around it.
  std::map<platform::AbsolutePath, EditorChoices> byScope = {{platform::AbsolutePath(), {}}};

  /// The innermost listed folder that holds `path`, or else the empty path.
  platform::AbsolutePath scopeOf(platform::AbsolutePath path) const;
  const EditorChoices &at(const platform::AbsolutePath &path) const;
  void log() const;
};

} // namespace spelld::lsp
