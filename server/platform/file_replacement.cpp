#include "server/platform/file_replacement.h"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Errno.h>
#include <llvm/Support/Process.h>

#include <climits>
#include <csignal>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

namespace spelld::platform {
namespace {

constexpr unsigned kAnyWriter = S_IWUSR | S_IWGRP | S_IWOTH;
constexpr unsigned kOwnerOnly = S_IRUSR | S_IWUSR;
/// What `umask` starts from for any new file.
constexpr unsigned kNewFileMode = kAnyWriter | S_IRUSR | S_IRGRP | S_IROTH;
/// As many as Linux follows.
constexpr int kMaxLinks = 40;

std::string withFileName(const std::string &path, std::string_view name) {
  return path.substr(0, path.rfind('/') + 1).append(name);
}

/// Unlike `realpath`, this reaches the end of a link to a file that does not exist yet.
std::string followLinks(std::string path) {
  char target[PATH_MAX];
  for (int links = 0; links < kMaxLinks; ++links) {
    const ssize_t size = ::readlink(path.c_str(), target, sizeof target);
    if (size <= 0)
      break;
    path = target[0] == '/' ? std::string(target, size)
                            : withFileName(path, std::string_view(target, size));
  }
  return path;
}

/// Access control lists are among these. One that this user may not set is left out.
void copyExtendedAttributes([[maybe_unused]] const std::string &path, [[maybe_unused]] int copy) {
#ifdef __linux__
  std::string names(XATTR_LIST_MAX, '\0');
  names.resize(std::max<ssize_t>(0, ::listxattr(path.c_str(), names.data(), names.size())));
  std::string value(XATTR_SIZE_MAX, '\0');
  for (const llvm::StringRef name : llvm::split(names, '\0'))
    if (const ssize_t size =
            ::getxattr(path.c_str(), name.str().c_str(), value.data(), value.size());
        size >= 0)
      ::fsetxattr(copy, name.str().c_str(), value.data(), size, 0);
#endif
}

/// Makes `copy` look like the file at `path`, and returns whether it can take that file's place.
bool imitate(const std::string &path, const struct stat &status, int copy) {
  if (status.st_nlink > 1 || ::fchown(copy, status.st_uid, status.st_gid) != 0)
    return false;
  copyExtendedAttributes(path, copy);
  return ::fchmod(copy, status.st_mode & ~S_IFMT) == 0;
}

llvm::Error writeDurably(const FileDescriptor &file, std::string_view bytes) {
  if (llvm::Error error = file.writeAt(0, bytes))
    return error;
  if (::ftruncate(file.number(), bytes.size()) != 0 || ::fsync(file.number()) != 0)
    return lastSystemError();
  return llvm::Error::success();
}

/// Returns how many bytes were written; if not all, `errno` says why.
size_t writeSome(int file, size_t offset, std::string_view bytes) {
  size_t done = 0;
  for (ssize_t count = 0; count >= 0 && (done += count) < bytes.size();)
    count = ::pwrite(file, bytes.data() + done, bytes.size() - done, offset + done);
  return done;
}

struct Overwriting {
  /// An `errno`, or 0.
  int failure = 0;
  bool isWhole = true;
};

/// The file grows first, so that a full disk is met before an old byte is touched; a file system
/// that copies on write can still fail later, and gets the old bytes back. Allocates nothing.
Overwriting overwriteOrRestore(int file, std::string_view before, std::string_view after) {
  const std::string_view head = after.substr(0, before.size());
  const std::string_view tail = after.substr(head.size());
  const auto endsAt = [&](size_t size) {
    return ::ftruncate(file, size) == 0 && ::fsync(file) == 0;
  };
  size_t touched = 0;
  if (writeSome(file, before.size(), tail) == tail.size() && ::fsync(file) == 0) {
    touched = writeSome(file, 0, head);
    if (touched == head.size() && ::fsync(file) == 0)
      return endsAt(after.size()) ? Overwriting() : Overwriting{errno, false};
  }
  const int failure = errno;
  return {failure,
          writeSome(file, 0, before.substr(0, touched)) == touched && endsAt(before.size())};
}

/// The only way to keep hard links and another user's ownership. A process of its own does it,
/// outside our process group and deaf to signals, so that it finishes even if we are killed.
/// `backup` holds the new bytes, and stays unless the file is known to be whole.
llvm::Error overwrite(const std::string &path, size_t oldSize, std::string_view bytes,
                      UnfinishedFile &backup) {
  llvm::Expected<FileDescriptor> file = FileDescriptor::open(path, O_RDWR);
  if (!file)
    return file.takeError();
  std::string before;
  if (llvm::Error error = file->readAt(0, oldSize, before))
    return error;
  // An exit status would be lost if whoever started us ignores SIGCHLD.
  void *shared = ::mmap(nullptr, sizeof(Overwriting), PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED)
    return lastSystemError();
  const llvm::scope_exit unmap([&] { ::munmap(shared, sizeof(Overwriting)); });
  Overwriting &outcome = *new (shared) Overwriting{EINTR, false};

  const pid_t writer = ::fork();
  if (writer < 0)
    return lastSystemError();
  if (writer == 0) {
    sigset_t signals;
    sigfillset(&signals);
    ::sigprocmask(SIG_BLOCK, &signals, nullptr);
    ::setsid();
    outcome = overwriteOrRestore(file->number(), before, bytes);
    if (outcome.isWhole)
      ::unlink(backup.path().c_str());
    ::_exit(0);
  }
  llvm::sys::RetryAfterSignal(-1, ::waitpid, writer, nullptr, 0);
  if (outcome.failure == 0)
    return llvm::Error::success();
  return llvm::createStringError(llvm::sys::StrError(outcome.failure) +
                                 (outcome.isWhole ? "" : "; the new text is in " + backup.keep()));
}

} // namespace

llvm::Error replaceFile(const std::string &path, std::string_view bytes,
                        llvm::function_ref<llvm::Error()> confirm) {
  const std::string target = followLinks(path);
  struct stat status;
  const bool exists = ::stat(target.c_str(), &status) == 0;
  if (!exists && errno != ENOENT)
    return lastSystemError();
  if (exists && !S_ISREG(status.st_mode))
    return llvm::createStringError("not a regular file");
  // Renaming would succeed, but whoever made the file read-only meant it.
  if (exists && (!(status.st_mode & kAnyWriter) || ::access(target.c_str(), W_OK) != 0))
    return llvm::createStringError("the file is read-only");

  UnfinishedFile copy;
  if (llvm::Error error = copy.createBeside(target, exists ? kOwnerOnly : kNewFileMode))
    return error;
  if (llvm::Error error = writeDurably(copy.file(), bytes))
    return error;
  const bool canRename = !exists || imitate(target, status, copy.file().number());
  if (llvm::Error error = confirm())
    return error;
  return canRename ? copy.renameTo(target) : overwrite(target, status.st_size, bytes, copy);
}

UnfinishedFile::~UnfinishedFile() {
  if (!path_.empty())
    ::unlink(path_.c_str());
}

llvm::Error UnfinishedFile::createBeside(const std::string &path, unsigned mode) {
  // LLVM's createUniqueFile would take a `%` in a folder's name for a placeholder.
  std::string name = withFileName(path, "." + std::to_string(::getpid()) + "-" +
                                            llvm::utohexstr(llvm::sys::Process::GetRandomNumber()));
  name += kUnfinishedSuffix;
  if (llvm::Error error =
          FileDescriptor::open(name, O_RDWR | O_CREAT | O_EXCL, mode).moveInto(file_))
    return llvm::createStringError("cannot write in its folder: " +
                                   llvm::toString(std::move(error)));
  path_ = std::move(name);
  return llvm::Error::success();
}

llvm::Error UnfinishedFile::renameTo(const std::string &path) {
  if (::rename(path_.c_str(), path.c_str()) != 0)
    return lastSystemError();
  path_.clear();
  return llvm::Error::success();
}

} // namespace spelld::platform
