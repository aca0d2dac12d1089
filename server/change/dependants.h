// Finds what may depend on a mistake staying as it is: the same words in a name, a string, a link,
// a path or a data file, anywhere in the project.
#pragma once

#include "server/change/heading_links.h"
#include "server/change/phrase_finder.h"
#include "server/change/safe_fixes.h"

#include <deque>
#include <optional>
#include <vector>

namespace spelld::change {

struct Dependants {
  struct Link {
    /// A file of those that were passed, or one of `DependantSearch::otherFiles`.
    const FileToFix *file;
    HeadingLink link;
  };
  /// Links to headings, which could change along with them.
  std::vector<Link> links;
  /// The first of all other dependants, if there is one.
  std::optional<Example> other;
};

struct DependantSearch {
  /// One for each phrase.
  std::vector<Dependants> byPhrase;
  /// The saved files that hold links and were not passed.
  std::deque<FileToFix> otherFiles;
};

/// Searches `files` as they are given, and the rest of the scope as it is saved.
DependantSearch findDependants(const PhraseFinder &phrases, std::span<const FileToFix> files,
                               const FixScope &scope);

/// The line that holds `offset`, to show to the user.
Example exampleAt(const FileToFix &file, const LineTable &lines, uint32_t offset,
                  const FixScope &scope);

/// Why the file must not be changed with nobody looking; nothing if it may be.
std::optional<std::string> reasonNotToFix(const FileToFix &file, const FixScope &scope);

} // namespace spelld::change
