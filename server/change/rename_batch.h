#pragma once

#include "server/change/rename_search.h"

#include <map>
#include <span>

namespace spelld::change {

/// Plans many renames in one project. `planRename` would list and read all its files for each. This
/// does so once, and notes which files each name is in.
class RenameBatch {
public:
  /// The requests share their root and their extra paths, and have no buffers.
  explicit RenameBatch(std::span<const RenameRequest> requests);

  /// Each plan is made for the files as they are saved, and knows nothing of the others. `request`
  /// is one of those above.
  Plan plan(RenameRequest request) const;
  /// The files that have the request's old name, with its uses.
  std::vector<SearchedFile> findUses(RenameRequest request) const;

private:
  void findNames(const std::vector<std::string> &names);
  void narrow(RenameRequest &request) const;

  ProjectFiles project_;
  /// By the name in lower case. Each list is sorted, and may hold more files than have the name.
  std::map<std::string, std::vector<AbsolutePath>> filesByName_;
};

} // namespace spelld::change
