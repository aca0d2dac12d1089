// Asks git what is new. Only its plumbing commands are used, because the user's settings (prefixes,
// colour, external diff programs) do not change their output.
#pragma once

#include "server/cli/changed_file.h"

#include <llvm/Support/Error.h>

#include <string>
#include <vector>

namespace spelld::cli {

/// The regular files under `root` that gained lines since the merge base of `revision` and HEAD: in
/// the index if `staged`, and otherwise in the working tree, untracked ones included. During
/// a merge, the lines that the other branch has already are not new.
llvm::Expected<std::vector<ChangedFile>> findChanges(const platform::AbsolutePath &root,
                                                     const std::string &revision, bool staged);

/// The commit that `findChanges` compares with.
llvm::Expected<std::string> findBaseOfChanges(const platform::AbsolutePath &root,
                                              const std::string &revision);

/// Whether the index differs from HEAD for each of `paths`, in any way.
llvm::Expected<bool> areAllStaged(const platform::AbsolutePath &root,
                                  const std::vector<platform::AbsolutePath> &paths);

/// The staged bytes of each file, in the same order.
llvm::Expected<std::vector<std::string>> readStaged(const platform::AbsolutePath &root,
                                                    const std::vector<ChangedFile> &files);

} // namespace spelld::cli
