// Findings in the names of files and folders. Output has a place only for files, so a folder's
// finding goes with the first checked file in it.
#pragma once

#include "server/config/configuration.h"
#include "spell/checker.h"

#include <set>
#include <vector>

namespace spelld::project {

/// Checks each name of one project once.
class PathChecker {
public:
  /// Of a file without a project, whose `root` is empty, only its own name is checked.
  PathChecker(const spell::Checker &checker, platform::AbsolutePath root)
      : checker_(checker), root_(std::move(root)) {}

  /// The findings in the last `names` names of `file` that no earlier call has checked.
  std::vector<spell::Finding> check(const platform::AbsolutePath &file,
                                    const config::Settings &settings, size_t names);

private:
  const spell::Checker &checker_;
  platform::AbsolutePath root_;
  std::set<platform::AbsolutePath> checkedFolders_;
};

/// What a baseline lists a finding of `file` under: the file, or the folder whose name it is in.
platform::AbsolutePath ownerOf(const spell::Finding &finding, platform::AbsolutePath file);

} // namespace spelld::project
