#include "server/platform/windows/win32.h"

#include <algorithm>

namespace spelld::platform {

std::error_code toErrorCode(DWORD error) {
  using enum std::errc;
  switch (error) {
  case ERROR_FILE_NOT_FOUND:
  case ERROR_PATH_NOT_FOUND:
  case ERROR_INVALID_DRIVE:
  case ERROR_INVALID_NAME:
  case ERROR_BAD_PATHNAME:
  case ERROR_BAD_NETPATH:
  case ERROR_BAD_NET_NAME:
    return make_error_code(no_such_file_or_directory);
  case ERROR_FILE_EXISTS:
  case ERROR_ALREADY_EXISTS:
    return make_error_code(file_exists);
  case ERROR_ACCESS_DENIED:
    return make_error_code(permission_denied);
  case ERROR_DIRECTORY:
    return make_error_code(not_a_directory);
  case ERROR_DIR_NOT_EMPTY:
    return make_error_code(directory_not_empty);
  case ERROR_DISK_FULL:
  case ERROR_HANDLE_DISK_FULL:
    return make_error_code(no_space_on_device);
  default:
    return {static_cast<int>(error), std::system_category()};
  }
}

std::wstring toUtf16(std::string_view text) {
  // A byte never gives more than one UTF-16 unit.
  std::wstring wide(text.size(), L'\0');
  wide.resize(::MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                    wide.data(), static_cast<int>(wide.size())));
  return wide;
}

std::string toUtf8(std::wstring_view text) {
  // A UTF-16 unit never gives more than three bytes.
  std::string bytes(text.size() * 3, '\0');
  bytes.resize(::WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                     bytes.data(), static_cast<int>(bytes.size()), nullptr,
                                     nullptr));
  return bytes;
}

std::wstring toWindowsPath(const AbsolutePath &path) {
  std::wstring wide = toUtf16(path.string());
  std::ranges::replace(wide, L'/', L'\\');
  return wide;
}

std::wstring toLiteralPath(const AbsolutePath &path) {
  if (path.empty())
    return {};
  const std::wstring wide = toWindowsPath(path);
  const bool isOnShare = wide.starts_with(L'\\');
  return isOnShare ? LR"(\\?\UNC)" + wide.substr(1) : LR"(\\?\)" + wide;
}

Result<File> adopt(HANDLE handle) {
  if (handle == INVALID_HANDLE_VALUE || handle == nullptr)
    return lastError();
  return File(reinterpret_cast<File::Handle>(handle));
}

Result<File> openShared(const AbsolutePath &path, DWORD access, DWORD creation, DWORD flags) {
  // Without "backup semantics", a folder cannot be opened.
  return adopt(::CreateFileW(toLiteralPath(path).c_str(), access,
                             FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                             creation, flags | FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

bool moveFile(const AbsolutePath &from, const AbsolutePath &to, DWORD flags) {
  return ::MoveFileExW(toLiteralPath(from).c_str(), toLiteralPath(to).c_str(), flags);
}

std::string finalPathOf(HANDLE file) {
  return readWideText([&](wchar_t *buffer, DWORD size) {
    return ::GetFinalPathNameByHandleW(file, buffer, size, 0);
  });
}

Result<size_t> readSome(HANDLE stream, char *buffer, size_t size) {
  DWORD count = 0;
  if (!::ReadFile(stream, buffer, static_cast<DWORD>(size), &count, nullptr) &&
      ::GetLastError() != ERROR_BROKEN_PIPE)
    return lastError();
  return size_t{count};
}

bool writeAll(HANDLE stream, std::string_view bytes) {
  constexpr size_t kMostBytesAtOnce = size_t{64} << 10;
  for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count))
    if (!::WriteFile(stream, bytes.data(), std::min(bytes.size(), kMostBytesAtOnce), &count,
                     nullptr))
      return false;
  return true;
}

FileType typeOf(DWORD attributes, DWORD reparseTag) {
  // Links and junctions stand for another name. Other reparse points, such as OneDrive's, do not.
  if ((attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && IsReparseTagNameSurrogate(reparseTag))
    return FileType::Link;
  return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileType::Folder : FileType::Regular;
}

} // namespace spelld::platform
