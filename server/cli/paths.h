// The workspace layer speaks in absolute paths, and the user in paths from the working directory.
#pragma once

#include <string>

namespace spelld::cli {

std::string absolutePath(const std::string &typed);
/// `path` as seen from `folder`. Both are absolute.
std::string relativePath(const std::string &path, const std::string &folder);
/// An absolute path as seen from the working directory.
std::string shownPath(const std::string &path);

} // namespace spelld::cli
