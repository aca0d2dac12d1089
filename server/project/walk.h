#pragma once

#include "server/config/configuration.h"

#include <cstdint>
#include <string>
#include <sys/stat.h>
#include <vector>

namespace spelld::project {

struct FileEntry {
  std::string path;
  uint64_t size = 0;
  int64_t modified = 0; ///< Nanoseconds.
  /// When anything about the file last changed. Unlike `modified`, no program can set it back.
  int64_t changed = 0;

  static FileEntry of(std::string path, const struct stat &status);
};

struct PathError {
  std::string path;
  std::string cause;
};

struct Listing {
  /// Sorted by path. Some may yet be skipped for their content.
  std::vector<FileEntry> files;
  /// The roots of other projects, which were not entered.
  std::vector<std::string> nestedProjects;
  std::vector<PathError> errors;
  /// How many names were looked at, and when the walk began, in nanoseconds.
  size_t names = 0;
  int64_t startTime = 0;
};

/// In the units of a file's times.
int64_t now();

/// The regular files under `folder` that nothing ignores, excludes or skips by name. Links are not
/// followed. The walk goes level by level, in parallel, and gives up soon after `maxNames` names,
/// always at the same place.
Listing listFilesToCheck(config::Configuration &configuration, const std::string &folder,
                         size_t maxNames = SIZE_MAX);

/// What a walk of the whole project would find at or under `path`.
std::vector<FileEntry> listPartOfProject(config::Configuration &configuration,
                                         const std::string &path, size_t maxNames);

/// Whether a file that git listed is excluded, or skipped for its name or for a folder's.
bool isSkippedByPath(config::Configuration &configuration, const std::string &path);

/// Every regular file under `folder` that git does not ignore, sorted, whether or not it is worth
/// checking: a rename must reach excluded, generated and vendored files too.
std::vector<FileEntry> listAllFiles(const std::string &folder);

} // namespace spelld::project
