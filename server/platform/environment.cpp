#include "server/platform/environment.h"

#include "server/platform/file_system.h"
#include "server/platform/system.h"

#include <algorithm>

namespace spelld::platform {
namespace {

/// The XDG specification says to disregard a relative path.
std::optional<AbsolutePath> pathInVariable(const char *name) {
  return AbsolutePath::parse(environmentVariable(name));
}

} // namespace

std::vector<AbsolutePath> foldersInVariable(const char *name) {
  const std::string list = environmentVariable(name);
  std::vector<AbsolutePath> folders;
  for (size_t start = 0, end = 0; start < list.size(); start = end + 1) {
    end = std::min(list.find(kIsWindows ? ';' : ':', start), list.size());
    if (end > start)
      folders.push_back(workingFolder().resolve(list.substr(start, end - start)));
  }
  return folders;
}

AbsolutePath userPath(const char *variable, std::string_view fallback) {
  const std::optional<AbsolutePath> chosen = pathInVariable(variable);
  return chosen ? *chosen : homeFolder() / fallback;
}

AbsolutePath userCacheFolder() {
  if (kIsWindows && !pathInVariable("XDG_CACHE_HOME"))
    return userPath("LOCALAPPDATA", "AppData/Local");
  return userPath("XDG_CACHE_HOME", ".cache");
}

AbsolutePath resolveWithHome(const AbsolutePath &folder, std::string_view text) {
  const bool isInHome = text.starts_with("~/") || (kIsWindows && text.starts_with("~\\"));
  return withStoredCase(isInHome ? homeFolder().resolve("." + std::string(text.substr(1)))
                                 : folder.resolve(text));
}

std::string shownPath(const AbsolutePath &path) { return path.seenFrom(workingFolder()); }

AbsolutePath programBesideThis(std::string_view name) {
  return thisProgram().parent() / std::string(name).append(kProgramExtension);
}

} // namespace spelld::platform
