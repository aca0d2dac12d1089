// Git's own files, read directly, because starting git would cost more than checking a file.
#pragma once

#include "server/platform/absolute_path.h"

#include <optional>
#include <string>

namespace spelld::config {

using platform::AbsolutePath;

/// Where git keeps the state of the working tree at `top`, such as its commit message. In a
/// submodule or a linked worktree, `.git` is only a file that points there.
AbsolutePath gitFolderOf(const AbsolutePath &top);
/// The reverse, if `folder` is such a folder and is not itself the `.git` of a working tree.
std::optional<AbsolutePath> workingTreeOf(const AbsolutePath &folder);
/// The folder that all worktrees of a repository share, with its settings and its excludes.
AbsolutePath commonFolderOf(const AbsolutePath &gitFolder);

struct GitSettings {
  /// `core.excludesFile`, or its default.
  AbsolutePath excludesFile;
  bool ignoresCase = false;
  /// `core.commentChar` or `core.commentString`. May be `auto`.
  std::string commentMark = "#";
};

/// The system's, the user's and the repository's settings, with the files that they include.
GitSettings readGitSettings(const AbsolutePath &top);

/// Like git, takes a file that cannot be read for an empty one.
std::string readGitFile(const AbsolutePath &path);

} // namespace spelld::config
