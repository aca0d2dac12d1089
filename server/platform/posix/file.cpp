#include "server/platform/file.h"

#include "server/platform/file_transfer.h"
#include "server/platform/posix/posix.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>

namespace spelld::platform {
namespace {

constexpr mode_t kOwnerOnlyMode = S_IRUSR | S_IWUSR;
constexpr mode_t kDefaultMode = kOwnerOnlyMode | S_IRGRP | S_IWGRP | S_IROTH | S_IWOTH;

Result<File> openFile(const AbsolutePath &path, int flags, mode_t mode = 0) {
  const int handle = ::open(path.string().c_str(), flags | O_CLOEXEC | O_NONBLOCK | O_NOCTTY, mode);
  if (handle < 0)
    return lastError();
  return File(handle);
}

} // namespace

File::~File() {
  if (handle_ != kNoHandle)
    ::close(handle_);
}

Result<File> File::openToRead(const AbsolutePath &path) { return openFile(path, O_RDONLY); }
Result<File> File::openToReadAndWrite(const AbsolutePath &path) { return openFile(path, O_RDWR); }

Result<File> File::create(const AbsolutePath &path, Access access) {
  return openFile(path, O_RDWR | O_CREAT | O_EXCL,
                  access == Access::OwnerOnly ? kOwnerOnlyMode : kDefaultMode);
}

Result<File> File::lockFolder(const AbsolutePath &folder) {
  Result<File> lock = openFile(folder, O_RDONLY | O_DIRECTORY);
  if (lock && retryIfInterrupted([&] { return ::flock(lock->handle_, LOCK_EX); }) != 0)
    return lastError();
  return lock;
}

Result<FileStatus> File::status() const {
  struct stat status;
  if (::fstat(handle_, &status) != 0)
    return lastError();
  return toFileStatus(status);
}

Result<size_t> readSomeAt(const File &file, uint64_t offset, std::span<char> buffer) {
  const ssize_t count = retryIfInterrupted(
      [&] { return ::pread(file.handle(), buffer.data(), buffer.size(), offset); });
  if (count < 0)
    return lastError();
  return static_cast<size_t>(count);
}

Result<size_t> writeSomeAt(const File &file, uint64_t offset, std::string_view bytes) {
  const ssize_t count = retryIfInterrupted(
      [&] { return ::pwrite(file.handle(), bytes.data(), bytes.size(), offset); });
  if (count < 0)
    return lastError();
  return static_cast<size_t>(count);
}

Result<MappedFile> MappedFile::map(const File &file) {
  const Result<FileStatus> status = file.status();
  if (!status)
    return status.error();
  const void *start = ::mmap(nullptr, status->size, PROT_READ, MAP_PRIVATE, file.handle(), 0);
  if (start == MAP_FAILED)
    return lastError();
  return MappedFile({static_cast<const char *>(start), status->size});
}

MappedFile::~MappedFile() {
  if (!bytes_.empty())
    ::munmap(const_cast<char *>(bytes_.data()), bytes_.size());
}

} // namespace spelld::platform
