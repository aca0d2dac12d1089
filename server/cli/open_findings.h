#pragma once

#include "server/cli/changed_texts.h"
#include "server/cli/correction.h"

namespace spelld::cli {

/// The findings that a user has yet to be asked about. They follow each change to their files, so
/// that nothing has to be checked again between two questions.
class OpenFindings {
public:
  /// Checks the selection, whose paths then follow the renames. Leaves out the files that are never
  /// fixed.
  OpenFindings(Selection &selection, ChangedTexts &changed, Console &console);

  /// A file stays at its address, even when it has no findings left.
  std::vector<project::CheckedFile> &files() { return files_; }
  size_t count() const;

  /// Applies a plan that is about the file `origin`, and drops the findings in the text that it
  /// edits. `correction` is the one that made the plan, if any did.
  llvm::Error apply(const change::Plan &plan, const platform::AbsolutePath &origin,
                    const Correction *correction = nullptr);

private:
  Selection &selection_;
  ChangedTexts &changed_;
  std::vector<project::CheckedFile> files_;
};

/// Whether the finding is in the name of a file or folder that has been renamed since.
bool wasRenamed(const project::CheckedFile &file, const spell::Finding &finding);

} // namespace spelld::cli
