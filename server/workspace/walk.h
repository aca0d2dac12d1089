#pragma once

#include "server/workspace/config/configuration.h"

#include <cstdint>
#include <string>
#include <vector>

namespace spelld::workspace {

struct FileEntry {
  std::string path;
  uint64_t size = 0;
  int64_t modified = 0; ///< Nanoseconds.
};

/// Every regular file under `folder` that git does not ignore, sorted, whether or not it is worth
/// checking: a rename must reach excluded, generated and vendored files too.
std::vector<FileEntry> listAllFiles(const std::string &folder);

} // namespace spelld::workspace
