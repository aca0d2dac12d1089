// Paths here are absolute and have no `.`, `..` or trailing `/`. The helpers that a walk calls for
// every file are inline.
#pragma once

#include "server/platform/absolute_path.h"

#include <optional>
#include <string>
#include <string_view>

namespace spelld::platform {

/// The folder that holds `path`; empty for the top of the file system.
inline std::string_view folderOf(std::string_view path) {
  const size_t slash = path.rfind('/');
  if (slash == std::string_view::npos || path == "/")
    return {};
  return path.substr(0, slash == 0 ? 1 : slash);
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

/// `path` as seen from `folder`, if it lies under it.
inline std::optional<std::string_view> pathWithin(std::string_view folder, std::string_view path) {
  if (!isWithin(path, folder) || relativeTo(path, folder).empty())
    return std::nullopt;
  return relativeTo(path, folder);
}

} // namespace spelld::platform
