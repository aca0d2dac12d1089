#include "server/platform/file.h"

#include "server/platform/file_replacement.h"
#include "server/platform/file_transfer.h"
#include "server/platform/windows/win32.h"

#include <algorithm>
#include <array>
#include <bit>

namespace spelld::platform {
namespace {

/// One call counts its bytes in 32 bits.
constexpr size_t kMostBytesAtOnce = size_t{1} << 30;

OVERLAPPED positionAt(uint64_t offset) {
  OVERLAPPED position = {};
  position.Offset = static_cast<DWORD>(offset);
  position.OffsetHigh = static_cast<DWORD>(offset >> 32);
  return position;
}

uint64_t joinHalves(DWORD high, DWORD low) { return uint64_t{high} << 32 | low; }

/// Windows counts steps of 100 ns since 1601.
FileTime toFileTime(LARGE_INTEGER time) {
  constexpr uint64_t kStepsUntil1970 = 116'444'736'000'000'000;
  // Unsigned, because a file's time can be set to one that overflows.
  return static_cast<FileTime>((static_cast<uint64_t>(time.QuadPart) - kStepsUntil1970) * 100);
}

std::pair<uint64_t, uint64_t> identityOf(HANDLE file, const BY_HANDLE_FILE_INFORMATION &facts) {
  std::pair<uint64_t, uint64_t> identity = {facts.dwVolumeSerialNumber,
                                            joinHalves(facts.nFileIndexHigh, facts.nFileIndexLow)};
  // ReFS numbers its files with 128 bits, of which the usual 64 are not unique.
  if (FILE_ID_INFO id; ::GetFileInformationByHandleEx(file, FileIdInfo, &id, sizeof id)) {
    const auto halves = std::bit_cast<std::array<uint64_t, 2>>(id.FileId);
    identity = {id.VolumeSerialNumber ^ halves[1], halves[0]};
  }
  // Some network and cloud drives give all their files one number.
  if (identity.second == 0 || identity.second == UINT64_MAX)
    identity.second = std::hash<std::string>()(finalPathOf(file));
  return identity;
}

} // namespace

File::~File() {
  if (handle_ != kNoHandle)
    ::CloseHandle(handleOf(*this));
}

Result<File> File::openToRead(const AbsolutePath &path) { return openShared(path, GENERIC_READ); }

Result<File> File::openToReadAndWrite(const AbsolutePath &path) {
  return openShared(path, GENERIC_READ | GENERIC_WRITE);
}

Result<File> File::create(const AbsolutePath &path, Access) {
  return openShared(path, GENERIC_READ | GENERIC_WRITE, CREATE_NEW);
}

// Windows cannot lock a folder. The lock is a file in it that only one may open, and that the
// system deletes when it is closed, even after a crash.
Result<File> File::lockFolder(const AbsolutePath &folder) {
  constexpr DWORD kPauseMilliseconds = 5;
  const std::wstring name = toLiteralPath(folder / (".lock" + std::string(kUnfinishedSuffix)));
  // Access is also denied for a moment while the last holder's file is being deleted.
  for (int denialsLeft = 100;; ::Sleep(kPauseMilliseconds)) {
    HANDLE lock = ::CreateFileW(name.c_str(), GENERIC_WRITE, /*dwShareMode=*/0, nullptr,
                                OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    const DWORD error = lock == INVALID_HANDLE_VALUE ? ::GetLastError() : ERROR_SUCCESS;
    const bool isDenied = error == ERROR_ACCESS_DENIED || error == ERROR_DELETE_PENDING;
    if (error != ERROR_SHARING_VIOLATION && (!isDenied || --denialsLeft == 0))
      return adopt(lock);
  }
}

Result<FileStatus> File::status() const {
  HANDLE file = handleOf(*this);
  if (::GetFileType(file) == FILE_TYPE_CHAR || ::GetFileType(file) == FILE_TYPE_PIPE)
    return FileStatus();
  BY_HANDLE_FILE_INFORMATION facts;
  FILE_BASIC_INFO times;
  if (!::GetFileInformationByHandle(file, &facts) ||
      !::GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times))
    return lastError();
  FILE_ATTRIBUTE_TAG_INFO tag = {};
  if ((facts.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0)
    ::GetFileInformationByHandleEx(file, FileAttributeTagInfo, &tag, sizeof tag);
  return FileStatus{.type = typeOf(facts.dwFileAttributes, tag.ReparseTag),
                    .size = joinHalves(facts.nFileSizeHigh, facts.nFileSizeLow),
                    .accessed = toFileTime(times.LastAccessTime),
                    .modified = toFileTime(times.LastWriteTime),
                    // FAT keeps no time of the last change.
                    .changed = toFileTime(times.ChangeTime.QuadPart != 0 ? times.ChangeTime
                                                                         : times.LastWriteTime),
                    .identity = identityOf(file, facts)};
}

Result<size_t> readSomeAt(const File &file, uint64_t offset, std::span<char> buffer) {
  OVERLAPPED position = positionAt(offset);
  DWORD count = 0;
  if (!::ReadFile(handleOf(file), buffer.data(), std::min(buffer.size(), kMostBytesAtOnce), &count,
                  &position) &&
      ::GetLastError() != ERROR_HANDLE_EOF)
    return lastError();
  return size_t{count};
}

Result<size_t> writeSomeAt(const File &file, uint64_t offset, std::string_view bytes) {
  OVERLAPPED position = positionAt(offset);
  DWORD count = 0;
  if (!::WriteFile(handleOf(file), bytes.data(), std::min(bytes.size(), kMostBytesAtOnce), &count,
                   &position))
    return lastError();
  return size_t{count};
}

Result<MappedFile> MappedFile::map(const File &file) {
  const Result<FileStatus> status = file.status();
  if (!status)
    return status.error();
  const Result<File> mapping =
      adopt(::CreateFileMappingW(handleOf(file), nullptr, PAGE_READONLY, 0, 0, nullptr));
  if (!mapping)
    return mapping.error();
  const void *start = ::MapViewOfFile(handleOf(*mapping), FILE_MAP_READ, 0, 0, status->size);
  if (start == nullptr)
    return lastError();
  return MappedFile({static_cast<const char *>(start), status->size});
}

MappedFile::~MappedFile() {
  if (!bytes_.empty())
    ::UnmapViewOfFile(bytes_.data());
}

} // namespace spelld::platform
