// Every file that a project holds, whether or not it is worth checking: whatever depends on a word
// may be in an excluded, generated or vendored file too.
#pragma once

#include "server/change/plan.h"

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/Support/Error.h>

#include <string>
#include <string_view>
#include <vector>

namespace spelld::change {

/// A file or folder that could not be searched.
struct UnreadPath {
  AbsolutePath path;
  std::string cause;
};

struct ProjectFiles {
  /// The regular files that git tracks or does not ignore, sorted.
  std::vector<AbsolutePath> files;
  /// The same for symbolic links, which are not followed.
  std::vector<AbsolutePath> links;
  /// Files that git tracks, but that are outside a sparse checkout and so not on the disk.
  std::vector<AbsolutePath> notCheckedOut;
  /// Folders that could not be listed.
  std::vector<UnreadPath> unlisted;
};

ProjectFiles listProjectFiles(const AbsolutePath &folder);

/// Reads each file and hands it to `visit`, in order. Returns those that could not be read. Binary
/// files are visited too, except what a compiler wrote.
std::vector<UnreadPath>
readFiles(const std::vector<AbsolutePath> &files,
          llvm::function_ref<void(const AbsolutePath &, text::TextFile)> visit);

/// Such a file must not be edited. UTF-16 without a byte-order mark counts as binary.
bool isBinary(std::string_view text);

/// Those of `project.notCheckedOut` that hold `word` in any case. It fails in a partial clone,
/// where git would have to download them.
llvm::Expected<std::vector<AbsolutePath>>
searchNotCheckedOut(const AbsolutePath &folder, const ProjectFiles &project, std::string_view word);

} // namespace spelld::change
