#pragma once

#include "server/platform/absolute_path.h"

#include <optional>
#include <string_view>

namespace spelld::config {

using platform::AbsolutePath;

/// The nearest folder at or above `path` with a repository. Without one, the outermost folder with
/// a `spelld.toml`, or else the nearest with a word list or a baseline. A commit message belongs to
/// its working tree, wherever git keeps it.
std::optional<AbsolutePath> findProjectRoot(const AbsolutePath &path);

/// A link to a subfolder of a project hides the folders above it, and so the project's settings.
/// For a path through such a link, gives the real path. Any other path stays as the user knows it.
AbsolutePath followLinkIntoProject(const AbsolutePath &path);

/// Whether `root` holds a repository or a `spelld.toml`. No settings above such a root apply.
bool isSelfContained(const AbsolutePath &root);

/// Tells the log what makes `root` a project. It is empty if there is no project.
void logProjectRoot(const AbsolutePath &root);

} // namespace spelld::config
