#include "server/platform/environment.h"

#include "server/platform/file_system.h"

#include <climits>
#include <cstdio>
#include <cstdlib>
#include <pwd.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#elif defined(__linux__)
#include <sys/auxv.h>
#endif

namespace spelld::platform {
namespace {

AbsolutePath parseOrEmpty(const char *text) {
  return AbsolutePath::parse(text == nullptr ? "" : text).value_or(AbsolutePath());
}

/// Unlike `realPath`, this takes text that is not normalized. Empty if it leads nowhere.
AbsolutePath resolveLinks(const std::string &text) {
  char resolved[PATH_MAX];
  return parseOrEmpty(::realpath(text.c_str(), resolved));
}

AbsolutePath homeFolderOnRecord() {
  constexpr size_t kUserRecordBytes = 16 << 10;
  std::string buffer(kUserRecordBytes, '\0');
  passwd record;
  passwd *found = nullptr;
#ifdef __GLIBC__
  // glibc's own look-up loads the machine's modules, which would crash a static program.
  if (std::FILE *users = std::fopen("/etc/passwd", "re")) {
    while (::fgetpwent_r(users, &record, buffer.data(), buffer.size(), &found) == 0 &&
           record.pw_uid != ::getuid()) {
    }
    std::fclose(users);
  }
#else
  ::getpwuid_r(::getuid(), &record, buffer.data(), buffer.size(), &found);
#endif
  return parseOrEmpty(found == nullptr ? nullptr : found->pw_dir);
}

} // namespace

std::string environmentVariable(const char *name) {
  const char *value = std::getenv(name);
  return value == nullptr ? "" : value;
}

AbsolutePath homeFolder() {
  const char *home = std::getenv("HOME");
  return home != nullptr ? parseOrEmpty(home) : homeFolderOnRecord();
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
  return withStoredCase(workingFolder().resolve(typed));
}

AbsolutePath thisProgram() {
#ifdef __APPLE__
  char path[PATH_MAX];
  uint32_t size = sizeof path;
  return ::_NSGetExecutablePath(path, &size) == 0 ? resolveLinks(path) : AbsolutePath();
#elif defined(__linux__)
  // A bare container has no /proc, but the kernel also tells the name that we were started by.
  const AbsolutePath program = resolveLinks("/proc/self/exe");
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  const char *startedAs = reinterpret_cast<const char *>(::getauxval(AT_EXECFN));
  return program.empty() && startedAs != nullptr ? resolveLinks(startedAs) : program;
#else
  return resolveLinks("/proc/self/exe");
#endif
}

} // namespace spelld::platform
