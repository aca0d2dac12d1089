#pragma once

#include "server/platform/absolute_path.h"

#include <memory>
#include <optional>
#include <string_view>

namespace spelld::project {

using platform::AbsolutePath;

/// The ignore rules in force in one folder. Cheap to copy, and safe to share between threads.
class GitIgnore {
public:
  /// What `folder` inherits: the user's and the repository's excludes, and each `.gitignore` above
  /// it. If they ignore `folder` itself they are dropped, since someone has asked for it anyway.
  static GitIgnore inheritedBy(const AbsolutePath &folder);

  /// These rules, then those of the `.gitignore` in `folder`.
  GitIgnore withFileIn(const AbsolutePath &folder) const;

  /// Valid while this object is.
  struct Reason {
    std::string_view pattern;
    const AbsolutePath *file;
  };
  /// Why git ignores the path, if it does. Looks at the path alone, not at the folders above it.
  std::optional<Reason> reasonToIgnore(const AbsolutePath &path, bool isFolder) const;

private:
  GitIgnore with(const AbsolutePath &folder, const AbsolutePath &file) const;

  struct IgnoreFile;
  std::shared_ptr<const IgnoreFile> innermost_;
  /// `core.ignoreCase`. The patterns are then kept in lower case.
  bool ignoresCase_ = false;
};

} // namespace spelld::project
