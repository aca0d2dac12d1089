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

/// Lets other programs go on reading, writing, renaming and deleting the file, as on POSIX.
Result<File> openShared(const AbsolutePath &path, DWORD access, DWORD creation = OPEN_EXISTING,
                        DWORD flags = 0);

/// Blocks until the pipe or stream has some bytes. Gives 0 at its end.
Result<size_t> readSome(HANDLE stream, char *buffer, size_t size);
/// Blocks until the pipe or stream has taken all of the bytes.
bool writeAll(HANDLE stream, std::string_view bytes);

FileType typeOf(DWORD attributes, DWORD reparseTag);

} // namespace spelld::platform
