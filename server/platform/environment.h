// What this process was started with: its variables, its folders and its own program.
#pragma once

#include "server/platform/absolute_path.h"

#include <string>
#include <string_view>
#include <vector>

namespace spelld::platform {

/// Empty if it is not set.
std::string environmentVariable(const char *name);
/// The folders in a variable such as `PATH`. Relative ones start at the working folder.
std::vector<AbsolutePath> foldersInVariable(const char *name);

/// Empty if the user has none.
AbsolutePath homeFolder();
/// The path in a variable such as `XDG_CACHE_HOME`, or else `fallback` under the home folder.
AbsolutePath userPath(const char *variable, std::string_view fallback);
/// Where programs keep what they can make again.
AbsolutePath userCacheFolder();
/// A path that a settings file in `folder` names. It may start with `~/`, for the home folder.
AbsolutePath resolveWithHome(const AbsolutePath &folder, std::string_view text);

/// Has its links resolved. Empty if the folder has been deleted.
const AbsolutePath &workingFolder();
/// The path that the user means by `typed`, which need not exist. Empty if it is relative and the
/// working folder has been deleted.
AbsolutePath resolveTypedPath(std::string_view typed);
/// The way to show a path to the user: as seen from the working folder.
std::string shownPath(const AbsolutePath &path);

/// The file of the running program. Empty if the system does not tell.
AbsolutePath thisProgram();
/// Another program of our package, which is installed in the same folder.
AbsolutePath programBesideThis(std::string_view name);

} // namespace spelld::platform
