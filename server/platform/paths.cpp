#include "server/platform/paths.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/Path.h>

#include <cstdlib>

namespace spelld::platform {

std::string resolvePath(std::string_view folder, std::string_view path) {
  llvm::SmallString<256> resolved;
  if (path.starts_with("~/") && llvm::sys::path::home_directory(resolved))
    path.remove_prefix(2);
  else if (!path.starts_with('/'))
    resolved = folder;
  llvm::sys::path::append(resolved, path);
  llvm::sys::path::remove_dots(resolved, /*remove_dot_dot=*/true);
  return std::string(resolved);
}

std::optional<std::string_view> pathWithin(std::string_view folder, std::string_view path) {
  if (!isWithin(path, folder) || relativeTo(path, folder).empty())
    return std::nullopt;
  return relativeTo(path, folder);
}

std::string userFolder(const char *variable, std::string_view fallback) {
  // The XDG specification says to disregard a relative path.
  if (const char *value = std::getenv(variable); value != nullptr && value[0] == '/')
    return resolvePath({}, value);
  llvm::SmallString<256> home;
  return llvm::sys::path::home_directory(home) ? resolvePath(home.str(), fallback) : "";
}

} // namespace spelld::platform
