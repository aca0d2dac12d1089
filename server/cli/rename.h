#pragma once

#include "server/change/name_uses.h"
#include "server/cli/edits.h"

#include <llvm/Support/Error.h>

namespace spelld::cli {

/// Renames by spelling: every use of a name in some files and folders, or none.
class Rename {
public:
  /// Reads all of `scope`, which holds absolute paths.
  Rename(std::vector<std::string> scope, std::string name);

  const std::vector<change::FileUses> &files() const { return files_; }

  /// The edits to one of `files()` when `change`, whose offsets are into the name, is made to it.
  static std::vector<Edit> editsFor(const change::FileUses &file, const Edit &change);

  /// Fails, and changes nothing, if the new name is no name, a keyword or in use, or if a file
  /// cannot be written.
  llvm::Error apply(const Edit &change) const;

private:
  std::vector<change::FileUses> search(std::string_view name) const;
  llvm::Error checkNewName(const std::string &newName) const;

  std::vector<std::string> scope_;
  std::string name_;
  std::vector<change::FileUses> files_;
};

} // namespace spelld::cli
