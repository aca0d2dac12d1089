#pragma once

#include "server/config/baseline.h"
#include "server/project/check_paths.h"

#include <map>

namespace spelld::project {

struct PlannedFile {
  FileEntry entry;
  /// Owned by the request. Null for a saved file.
  const platform::TextFile *content = nullptr;
  bool named = false;
};

struct PlannedProject {
  std::unique_ptr<config::Configuration> configuration;
  std::shared_ptr<const config::Baseline> baseline;
  /// Sorted by path, each once.
  std::vector<PlannedFile> files;
  /// Set if all of the project is to be checked.
  std::optional<Listing> listing;
};

/// By root. The files that have no project are together under the empty one.
using CheckPlan = std::map<std::string, PlannedProject>;

/// Walks the request's folders and deals the files out to their projects. Adds what is wrong with
/// a path or a baseline to `outcome`.
CheckPlan planCheck(const CheckRequest &request, CheckOutcome &outcome);

} // namespace spelld::project
