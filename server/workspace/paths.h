// The path helpers that a walk calls for every file, and so are inline and normalize nothing.
#pragma once

#include "server/workspace/config/paths.h"

#include <string>
#include <string_view>

namespace spelld::workspace {

inline std::string_view fileNameOf(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

inline std::string joinPath(std::string_view folder, std::string_view name) {
  std::string path;
  path.reserve(folder.size() + 1 + name.size());
  return std::move(path.append(folder).append(folder.ends_with('/') ? "" : "/").append(name));
}

/// Whether `path` is `folder` or lies under it.
inline bool isWithin(std::string_view path, std::string_view folder) {
  return path.starts_with(folder) &&
         (path.size() == folder.size() || folder.ends_with('/') || path[folder.size()] == '/');
}

/// `path` must be within `folder`.
inline std::string_view relativeTo(std::string_view path, std::string_view folder) {
  path.remove_prefix(folder.size());
  return path.substr(path.starts_with('/') ? 1 : 0);
}

} // namespace spelld::workspace
