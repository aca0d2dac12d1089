#pragma once

#include "server/config/glob_set.h"
#include "server/platform/absolute_path.h"

#include <string>
#include <string_view>

namespace spelld::config {

/// Turns the globs of one cspell file into patterns for the project that uses the file. A glob
/// starts from the file's own root, unless it starts with `**`: then it applies everywhere.
class CspellGlobs {
public:
  CspellGlobs(const platform::AbsolutePath &project, const platform::AbsolutePath &globRoot);

  /// Where the patterns start from: the nearest folder that holds both the project and the root.
  const platform::AbsolutePath &folder() const { return folder_; }
  /// Returns false, and adds nothing, for a glob whose groups spelld cannot match.
  bool add(std::string_view glob, GlobSet &globs) const;

private:
  platform::AbsolutePath folder_;
  /// The way from `folder_` to the root, as a glob that ends in `/`. May be empty.
  std::string prefix_;
};

} // namespace spelld::config
