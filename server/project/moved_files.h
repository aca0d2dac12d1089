#pragma once

#include "server/platform/absolute_path.h"

#include <map>
#include <vector>

namespace spelld::project {

struct MovedFiles {
  /// For the path that a file or folder has now, the one that it had.
  std::map<platform::AbsolutePath, platform::AbsolutePath> formerPaths;
  /// The former paths of which git cannot say whether they were moved or deleted.
  std::vector<platform::AbsolutePath> unexplained;
};

/// Asks git what became of the paths that are `gone`, in its index and in any number of commits.
/// If git cannot be asked, all of them are unexplained.
MovedFiles findMovedFiles(const platform::AbsolutePath &root,
                          const std::vector<platform::AbsolutePath> &gone);

} // namespace spelld::project
