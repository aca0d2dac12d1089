#pragma once

#include "server/platform/absolute_path.h"

#include <llvm/Support/Error.h>

#include <map>
#include <string>

namespace spelld::cli {

/// The files under `root` that the commit `base` lacks, whether added or moved there. Each comes
/// with how many names at the end of its path are new: 1 for a file in an old folder.
llvm::Expected<std::map<platform::AbsolutePath, size_t>>
findNewPaths(const platform::AbsolutePath &root, const std::string &base, bool staged);

} // namespace spelld::cli
