// Asks git what is new. Only its plumbing commands are used, because the user's settings (prefixes,
// colour, external diff programs) do not change their output.
#pragma once

#include "server/platform/absolute_path.h"
#include "spell/finding.h"

#include <llvm/Support/Error.h>

#include <string>
#include <string_view>
#include <vector>

namespace spelld::cli {

struct ChangedFile {
  platform::AbsolutePath path;
  /// The lines that are new, ascending and from 1. Empty for an untracked file, which is all new.
  std::vector<size_t> newLines;
  /// Git's name for the content, if that is staged.
  std::string object;

  /// Removes the findings on lines that are not new. `text` is the file's.
  void keepNew(std::string_view text, std::vector<spell::Finding> &findings) const;
};

/// The regular files under `root` that gained lines since the merge base of `revision` and HEAD: in
/// the index if `staged`, and otherwise in the working tree, untracked ones included.
llvm::Expected<std::vector<ChangedFile>> findChanges(const platform::AbsolutePath &root,
                                                     const std::string &revision, bool staged);

/// The commit that `findChanges` compares with.
llvm::Expected<std::string> findBaseOfChanges(const platform::AbsolutePath &root,
                                              const std::string &revision);

/// The staged bytes of each file, in the same order.
llvm::Expected<std::vector<std::string>> readStaged(const platform::AbsolutePath &root,
                                                    const std::vector<ChangedFile> &files);

} // namespace spelld::cli
