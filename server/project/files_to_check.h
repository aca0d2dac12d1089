#pragma once

#include "server/project/check_paths.h"
#include "server/project/known_findings.h"

#include <map>

namespace spelld::project {

struct FileToCheck {
  FileEntry entry;
  /// Owned by the request. Null for a saved file.
  const text::TextFile *content = nullptr;
  bool named = false;
};

struct ProjectToCheck {
  std::unique_ptr<config::Configuration> configuration;
  std::unique_ptr<KnownFindings> baseline;
  /// Sorted by path, each once.
  std::vector<FileToCheck> files;
  /// Those that were walked to find the files.
  std::vector<AbsolutePath> folders;
  /// Set if all of the project is to be checked.
  std::optional<Listing> listing;
};

/// By root. The files that have no project are together under the empty one.
using ProjectsToCheck = std::map<AbsolutePath, ProjectToCheck>;

/// Walks the request's folders and sorts the files into their projects. Adds what is wrong with
/// a path or a baseline to `outcome`.
ProjectsToCheck gatherFilesToCheck(const CheckRequest &request, CheckOutcome &outcome);

} // namespace spelld::project
