#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace spelld::project {

/// The ignore rules in force in one folder. Cheap to copy, and safe to share between threads.
class GitIgnore {
public:
  /// What `folder` inherits: the user's and the repository's excludes, and each `.gitignore` above
  /// it. If they ignore `folder` itself they are dropped, since someone has asked for it anyway.
  static GitIgnore inheritedBy(const std::string &folder);

  /// These rules, then those of the `.gitignore` in `folder`.
  GitIgnore withFileIn(const std::string &folder) const;

  /// Looks at the path alone, not at the folders above it.
  bool ignores(std::string_view path, bool isFolder) const;

private:
  GitIgnore with(const std::string &folder, const std::string &file) const;

  struct Layer;
  std::shared_ptr<const Layer> innermost_;
};

} // namespace spelld::project
