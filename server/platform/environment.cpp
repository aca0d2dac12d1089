#include "server/platform/environment.h"

#include "server/platform/file_system.h"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <pwd.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace spelld::platform {
namespace {

constexpr size_t kUserRecordBytes = 16 << 10;

AbsolutePath parseOrEmpty(const char *text) {
  return AbsolutePath::parse(text == nullptr ? "" : text).value_or(AbsolutePath());
}

/// Unlike `realPath`, this takes text that is not normalized. Empty if it leads nowhere.
AbsolutePath resolveLinks(const std::string &text) {
  char resolved[PATH_MAX];
  return parseOrEmpty(::realpath(text.c_str(), resolved));
}

} // namespace

std::string environmentVariable(const char *name) {
  const char *value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::vector<AbsolutePath> foldersInVariable(const char *name) {
  const std::string list = environmentVariable(name);
  std::vector<AbsolutePath> folders;
  for (size_t start = 0, end = 0; start < list.size(); start = end + 1) {
    end = std::min(list.find(':', start), list.size());
    if (end > start)
      folders.push_back(workingFolder().resolve(list.substr(start, end - start)));
  }
  return folders;
}

AbsolutePath homeFolder() {
  if (const char *home = std::getenv("HOME"))
    return parseOrEmpty(home);
  std::string buffer(kUserRecordBytes, '\0');
  passwd record;
  passwd *found = nullptr;
  ::getpwuid_r(::getuid(), &record, buffer.data(), buffer.size(), &found);
  return parseOrEmpty(found == nullptr ? nullptr : found->pw_dir);
}

AbsolutePath userPath(const char *variable, std::string_view fallback) {
  // The XDG specification says to disregard a relative path.
  const AbsolutePath chosen = parseOrEmpty(std::getenv(variable));
  return chosen.empty() ? homeFolder() / fallback : chosen;
}

AbsolutePath resolveWithHome(const AbsolutePath &folder, std::string_view text) {
  if (text.starts_with("~/"))
    return homeFolder().resolve("." + std::string(text.substr(1)));
  return folder.resolve(text);
}

const AbsolutePath &workingFolder() {
  static const AbsolutePath folder = [] {
    char path[PATH_MAX];
    return parseOrEmpty(::getcwd(path, sizeof path));
  }();
  return folder;
}

AbsolutePath resolveTypedPath(std::string_view typed) {
  // The disk must be asked in two cases. After a link, `..` is not the folder that the text
  // suggests. And the working folder has its links resolved, so an absolute path needs the same
  // before it can be shown relative to that folder. A link to a file keeps its own name.
  const std::string text(typed);
  if (typed.starts_with('/') || ("/" + text + "/").find("/../") != std::string::npos) {
    if (AbsolutePath folder = resolveLinks(text); isFolder(folder))
      return folder;
    const std::string_view name = fileNameOf(typed);
    if (const AbsolutePath folder = resolveLinks(text.substr(0, text.size() - name.size()));
        !folder.empty())
      return folder.resolve(name);
  }
  return workingFolder().resolve(typed);
}

std::string shownPath(const AbsolutePath &path) { return path.seenFrom(workingFolder()); }

AbsolutePath thisProgram() {
#ifdef __APPLE__
  char path[PATH_MAX];
  uint32_t size = sizeof path;
  return ::_NSGetExecutablePath(path, &size) == 0 ? resolveLinks(path) : AbsolutePath();
#else
  return resolveLinks("/proc/self/exe");
#endif
}

} // namespace spelld::platform
