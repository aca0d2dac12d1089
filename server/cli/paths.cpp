#include "server/cli/paths.h"

#include "server/platform/paths.h"

#include <algorithm>
#include <filesystem>

namespace spelld::cli {
namespace {

namespace fs = std::filesystem;

/// Empty if the folder has been deleted; paths then stay as typed, and fail when they are opened.
const fs::path &workingDirectory() {
  static const fs::path directory = [] {
    std::error_code ignored;
    return fs::current_path(ignored);
  }();
  return directory;
}

} // namespace

std::string absolutePath(const std::string &typed) {
  const fs::path given(typed);
  fs::path path = workingDirectory() / given;
  // After a link, `..` is not the folder that the text suggests. And the working directory has its
  // links resolved, so a path from the root must have too, to be shown relative to it.
  if (given.is_absolute() || std::ranges::count(given, "..") > 0) {
    std::error_code error;
    const fs::path resolved = fs::is_directory(path, error)
                                  ? fs::canonical(path, error)
                                  : fs::canonical(path.parent_path(), error) / path.filename();
    if (!error)
      path = resolved;
  }
  path = path.lexically_normal();
  return path.has_filename() ? path : path.parent_path();
}

std::string relativePath(const std::string &path, const std::string &folder) {
  if (const auto within = platform::pathWithin(folder, path); within && !folder.empty())
    return std::string(*within);
  return fs::path(path).lexically_proximate(folder);
}

std::string shownPath(const std::string &path) {
  return relativePath(path, workingDirectory().native());
}

} // namespace spelld::cli
