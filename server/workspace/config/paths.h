// Paths here are absolute and have no `.`, `..` or trailing `/`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace spelld::workspace {

/// The folder that holds `path`; empty for the top of the file system.
std::string_view folderOf(std::string_view path);

/// A path that a configuration file in `folder` names. `~/` is the home folder.
std::string resolvePath(std::string_view folder, std::string_view path);

/// `path` as seen from `folder`, if it lies under it.
std::optional<std::string_view> pathWithin(std::string_view folder, std::string_view path);

/// The folder that an XDG variable names, or `fallback` under the home folder; else empty.
std::string userFolder(const char *variable, std::string_view fallback);

} // namespace spelld::workspace
