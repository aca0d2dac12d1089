#pragma once

#include "server/workspace/config/configuration.h"
#include "spell/lexicon/vocabulary.h"

#include <functional>
#include <string>

namespace spelld::workspace {

/// Told how many files are done, from any thread. Returns false to give up.
using Progress = std::function<bool(size_t done, size_t total)>;

/// The vocabulary of a project's saved files, up to a fixed amount of text. Used by one thread at a
/// time.
class ProjectIndex {
public:
  /// An index of nothing.
  ProjectIndex();
  /// Walks the project, reads what the cache lacks and updates the cache. Blocks until done.
  static ProjectIndex build(Configuration &configuration, const Progress &progress = {});

  const spell::Vocabulary &vocabulary() const;
  /// What the vocabulary holds for a file; empty if it is not counted.
  spell::Summary summaryOf(const std::string &path) const;
  /// Reads a file again after it was saved, created or deleted. Returns whether anything changed.
  bool refresh(Configuration &configuration, const std::string &path);
};

} // namespace spelld::workspace
