// Helpers for the source files of this folder. No header includes this one.
#pragma once

#include "server/platform/file.h"

#include <windows.h>

#include <string>
#include <string_view>
#include <system_error>

namespace spelld::platform {

/// Gives the portable code where one fits, so that callers and users meet the same on any system.
std::error_code toErrorCode(DWORD error);
inline std::error_code lastError() { return toErrorCode(::GetLastError()); }

// Text is UTF-8 everywhere in spelld, and UTF-16 in every call to Windows.
std::wstring toUtf16(std::string_view text);
std::string toUtf8(std::wstring_view text);

/// With backslashes, as other programs expect it.
std::wstring toWindowsPath(const AbsolutePath &path);
/// The `\\?\` form, which Windows takes literally. It may be longer than 260 characters, and a name
/// such as `aux.c` is then a file and not a device.
std::wstring toLiteralPath(const AbsolutePath &path);

/// For the many calls that fill a buffer, and return the length that they wrote or need. Empty if
/// the call fails.
std::string readWideText(const auto &call) {
  std::wstring text(MAX_PATH, L'\0');
  DWORD length = 0;
  while ((length = call(text.data(), static_cast<DWORD>(text.size()))) >= text.size())
    text.resize(size_t{length} * 2);
  return toUtf8({text.data(), length});
}

inline HANDLE handleOf(const File &file) {
  return reinterpret_cast<HANDLE>(file.handle()); // NOLINT(performance-no-int-to-ptr)
}
/// Takes over what a call has just opened, or gives the reason why that call failed.
Result<File> adopt(HANDLE handle);

/// Makes a call again for up to a second, while it fails because a file is open. A virus scanner or
/// an indexer opens each file for a moment after it is written.
bool retryWhileInUse(const auto &call) {
  constexpr DWORD kLongestPauseMilliseconds = 512;
  for (DWORD pause = 1; !call(); pause *= 2) {
    const DWORD error = ::GetLastError();
    if (pause > kLongestPauseMilliseconds ||
        (error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED &&
         error != ERROR_UNABLE_TO_REMOVE_REPLACED))
      return false;
    ::Sleep(pause);
  }
  return true;
}

/// Lets other programs go on reading, writing, renaming and deleting the file, as on POSIX.
Result<File> openShared(const AbsolutePath &path, DWORD access, DWORD creation = OPEN_EXISTING,
                        DWORD flags = 0);

bool moveFile(const AbsolutePath &from, const AbsolutePath &to, DWORD flags = 0);

/// With all links resolved. Empty if the driver cannot tell, as with some RAM disks.
std::string finalPathOf(HANDLE file);

/// Blocks until the pipe or stream has some bytes. Gives 0 at its end.
Result<size_t> readSome(HANDLE stream, char *buffer, size_t size);
/// Blocks until the pipe or stream has taken all of the bytes.
bool writeAll(HANDLE stream, std::string_view bytes);

FileType typeOf(DWORD attributes, DWORD reparseTag);

} // namespace spelld::platform
