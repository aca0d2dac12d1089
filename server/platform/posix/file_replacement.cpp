// The usual way to replace a file safely is to write a copy beside it and rename the copy over it.
// That gives the path a new file, so the copy must first get the old one's owner, mode and
// attributes. When that is impossible, or the file has hard links that would keep the old text, the
// file is overwritten where it is, by a child process that puts the old bytes back if it fails.
#include "server/platform/file_replacement.h"

#include "server/platform/environment.h"
#include "server/platform/posix/posix.h"

#include <algorithm>
#include <climits>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#elif defined(__APPLE__)
#include <copyfile.h>
#endif

namespace spelld::platform {
namespace {

constexpr unsigned kAnyWriter = S_IWUSR | S_IWGRP | S_IWOTH;
/// As many as Linux follows.
constexpr int kMaxLinks = 40;

/// Unlike `realPath`, this reaches the end of a link to a file that does not exist yet.
AbsolutePath followLinks(AbsolutePath path) {
  for (int links = 0; links < kMaxLinks; ++links) {
    const Result<std::string> target = readLink(path);
    if (!target)
      break;
    path = resolveTypedPath(target->starts_with('/') ? *target
                                                     : path.parent().string() + "/" + *target);
  }
  return path;
}

/// Access control lists are among these. One that this user may not set is left out.
void copyExtendedAttributes([[maybe_unused]] const std::string &path, [[maybe_unused]] int copy) {
#ifdef __linux__
  std::string names(XATTR_LIST_MAX, '\0');
  names.resize(std::max<ssize_t>(0, ::listxattr(path.c_str(), names.data(), names.size())));
  std::string value(XATTR_SIZE_MAX, '\0');
  // Each name ends with a zero byte.
  for (const char *name = names.c_str(); *name != '\0'; name += std::strlen(name) + 1)
    if (const ssize_t size = ::getxattr(path.c_str(), name, value.data(), value.size()); size >= 0)
      ::fsetxattr(copy, name, value.data(), size, 0);
#elif defined(__APPLE__)
  const File original(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  ::fcopyfile(original.handle(), copy, nullptr, COPYFILE_ACL | COPYFILE_XATTR);
#endif
}

/// Gives `copy` the owner, mode and attributes of the file at `path`. Returns whether it can then
/// take that file's place.
bool copyMetadata(const std::string &path, const struct stat &status, int copy) {
  if (status.st_nlink > 1 || ::fchown(copy, status.st_uid, status.st_gid) != 0)
    return false;
  copyExtendedAttributes(path, copy);
  return ::fchmod(copy, status.st_mode & ~S_IFMT) == 0;
}

std::error_code writeDurably(const File &file, std::string_view bytes) {
  if (const std::error_code error = file.writeAt(0, bytes))
    return error;
  if (::ftruncate(file.handle(), bytes.size()) != 0 || ::fsync(file.handle()) != 0)
    return lastError();
  return {};
}

/// Returns how many bytes were written; if not all, `errno` says why.
size_t writeSome(int file, size_t offset, std::string_view bytes) {
  size_t done = 0;
  for (ssize_t count = 0; count >= 0 && (done += count) < bytes.size();)
    count = ::pwrite(file, bytes.data() + done, bytes.size() - done, offset + done);
  return done;
}

struct OverwriteOutcome {
  /// An `errno`, or 0.
  int failure = 0;
  /// Whether the file holds all of the old bytes or all of the new ones.
  bool isWhole = true;
};

/// The file grows first, so that a full disk is met before an old byte is touched; a file system
/// that copies on write can still fail later, and gets the old bytes back. It runs after
/// `fork`, so it may not allocate.
OverwriteOutcome overwriteOrRestore(int file, std::string_view before, std::string_view after) {
  const std::string_view head = after.substr(0, before.size());
  const std::string_view tail = after.substr(head.size());
  const auto endsAt = [&](size_t size) {
    return ::ftruncate(file, size) == 0 && ::fsync(file) == 0;
  };
  size_t touched = 0;
  if (writeSome(file, before.size(), tail) == tail.size() && ::fsync(file) == 0) {
    touched = writeSome(file, 0, head);
    if (touched == head.size() && ::fsync(file) == 0)
      return endsAt(after.size()) ? OverwriteOutcome() : OverwriteOutcome{errno, false};
  }
  const int failure = errno;
  return {failure,
          writeSome(file, 0, before.substr(0, touched)) == touched && endsAt(before.size())};
}

/// A child process does the writing, outside our process group and with all signals blocked, so
/// that it finishes even if we are killed. `backup` holds the new bytes, and stays on the disk
/// unless the file is known to be whole.
std::optional<ReplacementError> overwrite(const AbsolutePath &path, size_t oldSize,
                                          std::string_view bytes, UnfinishedFile &backup) {
  const Result<File> file = File::openToReadAndWrite(path);
  if (!file)
    return ReplacementError{file.error()};
  std::string before;
  if (const std::error_code error = file->readAt(0, oldSize, before))
    return ReplacementError{error};
  // The child reports through shared memory. An exit status would be lost if SIGCHLD is ignored.
  void *shared = ::mmap(nullptr, sizeof(OverwriteOutcome), PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED)
    return ReplacementError{lastError()};
  const auto unmap = [](void *memory) { ::munmap(memory, sizeof(OverwriteOutcome)); };
  const std::unique_ptr<void, decltype(unmap)> mapping(shared);
  OverwriteOutcome &outcome = *new (shared) OverwriteOutcome{EINTR, false};

  const pid_t writer = ::fork();
  if (writer < 0)
    return ReplacementError{lastError()};
  if (writer == 0) {
    sigset_t signals;
    sigfillset(&signals);
    ::sigprocmask(SIG_BLOCK, &signals, nullptr);
    ::setsid();
    outcome = overwriteOrRestore(file->handle(), before, bytes);
    if (outcome.isWhole)
      ::unlink(backup.path().string().c_str());
    ::_exit(0);
  }
  retryIfInterrupted([&] { return ::waitpid(writer, nullptr, 0); });
  if (outcome.failure == 0)
    return std::nullopt;
  ReplacementError error{{outcome.failure, std::generic_category()}};
  if (!outcome.isWhole)
    error.message += "; the new text is in " + backup.keep().string();
  return error;
}

} // namespace

std::optional<ReplacementError> replaceFile(const AbsolutePath &path, std::string_view bytes,
                                            const std::function<bool()> &confirm) {
  const AbsolutePath target = followLinks(path);
  const std::string &name = target.string();
  struct stat status;
  const bool isThere = ::stat(name.c_str(), &status) == 0;
  if (!isThere && errno != ENOENT)
    return ReplacementError{lastError()};
  if (isThere && !S_ISREG(status.st_mode))
    return ReplacementError{make_error_code(std::errc::invalid_argument), "not a regular file"};
  // Renaming would succeed, but whoever made the file read-only meant it.
  if (isThere && (!(status.st_mode & kAnyWriter) || ::access(name.c_str(), W_OK) != 0))
    return ReplacementError{make_error_code(std::errc::permission_denied), "the file is read-only"};

  UnfinishedFile copy;
  if (const auto error = copy.createBeside(target, isThere ? Access::OwnerOnly : Access::Default))
    return ReplacementError{error, "cannot write in its folder: " + error.message()};
  if (const std::error_code error = writeDurably(copy.file(), bytes))
    return ReplacementError{error};
  const bool canRename = !isThere || copyMetadata(name, status, copy.file().handle());
  if (!confirm())
    return ReplacementError{make_error_code(std::errc::operation_canceled)};
  if (!canRename)
    return overwrite(target, status.st_size, bytes, copy);
  if (const std::error_code error = copy.renameTo(target))
    return ReplacementError{error};
  return std::nullopt;
}

std::error_code UnfinishedFile::renameTo(const AbsolutePath &path) {
  if (::rename(path_.string().c_str(), path.string().c_str()) != 0)
    return lastError();
  path_ = {};
  return {};
}

} // namespace spelld::platform
