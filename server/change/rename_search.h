// The first step of a rename: reads the project, and keeps the files that have either name.
#pragma once

#include "server/change/project_files.h"
#include "server/change/rename.h"
#include "server/change/searched_file.h"

namespace spelld::change {

struct RenameSearch {
  std::vector<SearchedFile> files;
  /// What could not be read, and what holds the name but cannot be edited.
  std::vector<UnreadPath> outOfReach;
  /// The declaration that a language server has named is in a file that was searched.
  bool reachesDeclaration = false;
};

/// Lists the root and the extra paths.
ProjectFiles listScope(const RenameRequest &request);

/// Reads only the origin, with the uses of the name in it.
llvm::Expected<SearchedFile> searchOrigin(const RenameRequest &request);

/// Fails if a language server's edit does not fit the files.
llvm::Expected<RenameSearch> searchForRename(const RenameRequest &request,
                                             const ProjectFiles &project);

/// From the root if it is under it, and otherwise from the working folder.
std::string showPath(const RenameRequest &request, const AbsolutePath &path);

inline std::string inQuotes(std::string_view name) { return "'" + std::string(name) + "'"; }

} // namespace spelld::change
