#pragma once

#include "server/config/other_checkers.h"

#include <string>
#include <string_view>
#include <vector>

namespace spelld::config {

struct CspellFile {
  Value settings;
  AbsolutePath path;
  /// The folder that its paths start from.
  AbsolutePath base;
  /// False if other tools use the file too, as with `package.json`.
  bool isForCspellAlone = false;
  /// The imports that are programs, packages or missing.
  std::vector<std::string> unreadImports;
};

/// The files that make up the folder's cspell settings. Each comes after those that it imports.
std::vector<CspellFile> loadCspellFiles(OtherCheckersFolder &folder);

/// `${workspaceFolder}`, `${cwd}` and similar variables all mean the project's folder here.
AbsolutePath resolveCspellPath(const AbsolutePath &project, const AbsolutePath &base,
                               std::string_view path);

} // namespace spelld::config
