#include "server/platform/environment.h"

#include "server/platform/windows/win32.h"

namespace spelld::platform {
namespace {

AbsolutePath parseOrEmpty(std::string_view text) {
  return withStoredCase(AbsolutePath::parse(text).value_or(AbsolutePath()));
}

AbsolutePath withLinksResolved(const AbsolutePath &path) { return realPath(path).valueOr(path); }

} // namespace

std::string environmentVariable(const char *name) {
  return readWideText([wideName = toUtf16(name)](wchar_t *buffer, DWORD size) {
    return ::GetEnvironmentVariableW(wideName.c_str(), buffer, size);
  });
}

AbsolutePath homeFolder() {
  // Git for Windows also puts HOME first.
  const AbsolutePath home = parseOrEmpty(environmentVariable("HOME"));
  return home.empty() ? parseOrEmpty(environmentVariable("USERPROFILE")) : home;
}

const AbsolutePath &workingFolder() {
  static const AbsolutePath folder = withLinksResolved(parseOrEmpty(readWideText(
      [](wchar_t *buffer, DWORD size) { return ::GetCurrentDirectoryW(size, buffer); })));
  return folder;
}

AbsolutePath resolveTypedPath(std::string_view typed) {
  AbsolutePath path = withStoredCase(workingFolder().resolve(typed));
  if (path.isWithin(workingFolder()))
    return path;
  // The working folder has its links resolved, so another path needs the same before it can be
  // shown relative to that folder. A link to a file keeps its own name.
  if (isFolder(path) || path.parent().empty())
    return withLinksResolved(path);
  return withLinksResolved(path.parent()) / path.fileName();
}

AbsolutePath thisProgram() {
  return withLinksResolved(parseOrEmpty(readWideText(
      [](wchar_t *buffer, DWORD size) { return ::GetModuleFileNameW(nullptr, buffer, size); })));
}

} // namespace spelld::platform
