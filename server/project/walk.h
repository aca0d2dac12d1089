#pragma once

#include "server/config/configuration.h"
#include "server/platform/file_system.h"

#include <cstdint>
#include <string>
#include <vector>

namespace spelld::project {

using platform::AbsolutePath;

/// A file, with enough of its status to tell whether it has changed.
struct FileEntry {
  AbsolutePath path;
  uint64_t size = 0;
  platform::FileTime modified = 0;
  /// When anything about the file last changed. Unlike `modified`, no program can set it back.
  platform::FileTime changed = 0;

  static FileEntry of(AbsolutePath path, const platform::FileStatus &status);
};

struct PathError {
  AbsolutePath path;
  std::string cause;
};

struct Listing {
  /// Sorted by path. Some may yet be skipped for their content.
  std::vector<FileEntry> files;
  /// The roots of other projects, which were not entered.
  std::vector<AbsolutePath> nestedProjects;
  /// The symbolic links that git does not ignore. Only `listAllFiles` gives them.
  std::vector<AbsolutePath> links;
  std::vector<PathError> errors;
  /// How many names were looked at, and when the walk began.
  size_t names = 0;
  platform::FileTime startTime = 0;
};

/// The regular files under `folder` that nothing ignores, excludes or skips by name. Links are not
/// followed. The walk goes level by level, in parallel, and gives up soon after `maxNames` names,
/// always at the same place.
Listing listFilesToCheck(config::Configuration &configuration, const AbsolutePath &folder,
                         size_t maxNames = SIZE_MAX);

/// What a walk of the whole project would find at or under `path`.
std::vector<FileEntry> listPartOfProject(config::Configuration &configuration,
                                         const AbsolutePath &path, size_t maxNames);

/// Whether a file that git listed is excluded, or skipped for its name or for a folder's.
bool isSkippedByPath(config::Configuration &configuration, const AbsolutePath &path);

/// Every regular file under `folder` that git does not ignore, sorted, whether or not it is worth
/// checking: a rename must reach excluded, generated and vendored files too.
Listing listAllFiles(const AbsolutePath &folder);

} // namespace spelld::project
