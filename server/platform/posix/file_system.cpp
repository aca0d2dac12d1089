#include "server/platform/file_system.h"

#include "server/platform/posix/posix.h"

#include <algorithm>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <dirent.h>
#include <fcntl.h>
#include <ratio>
#include <unistd.h>

namespace spelld::platform {
namespace {

#ifdef __APPLE__
constexpr bool kUsuallyIgnoresCase = true;
#else
constexpr bool kUsuallyIgnoresCase = false;
#endif

FileTime toFileTime(const timespec &time) {
  // Unsigned, because a file's time can be set to one that overflows.
  return static_cast<uint64_t>(time.tv_sec) * std::nano::den + time.tv_nsec;
}

FileType typeOf(mode_t mode) {
  if (S_ISREG(mode))
    return FileType::Regular;
  if (S_ISDIR(mode))
    return FileType::Folder;
  return S_ISLNK(mode) ? FileType::Link : FileType::Other;
}

Result<FileStatus> statusIn(int folder, const char *name, int flags) {
  struct stat status;
  if (::fstatat(folder, name, &status, flags) != 0)
    return lastError();
  return toFileStatus(status);
}

/// The name under which its folder lists the file. That may differ in how accents are encoded, too.
std::string storedNameOf(const AbsolutePath &path) {
  std::string name(path.fileName());
  const Result<FileStatus> wanted = linkStatusOf(path);
  Result<OpenFolder> folder = OpenFolder::open(path.parent());
  if (!wanted || !folder)
    return name;
  const std::vector<FolderEntry> entries = folder->readEntries();
  if (std::ranges::find(entries, name, &FolderEntry::name) != entries.end())
    return name;
  for (const FolderEntry &entry : entries)
    if (linkStatusOf(path.parent() / entry.name).valueOr({}).identity == wanted->identity)
      return entry.name;
  return name;
}

} // namespace

FileStatus toFileStatus(const struct stat &status) {
  return {.type = typeOf(status.st_mode),
          .size = static_cast<uint64_t>(status.st_size),
#ifdef __APPLE__
          .accessed = toFileTime(status.st_atimespec),
          .modified = toFileTime(status.st_mtimespec),
          .changed = toFileTime(status.st_ctimespec),
#else
          .accessed = toFileTime(status.st_atim),
          .modified = toFileTime(status.st_mtim),
          .changed = toFileTime(status.st_ctim),
#endif
          .identity = {status.st_dev, status.st_ino}};
}

Result<FileStatus> statusOf(const AbsolutePath &path) {
  return statusIn(AT_FDCWD, path.string().c_str(), 0);
}

Result<FileStatus> linkStatusOf(const AbsolutePath &path) {
  return statusIn(AT_FDCWD, path.string().c_str(), AT_SYMLINK_NOFOLLOW);
}

bool exists(const AbsolutePath &path) { return ::access(path.string().c_str(), F_OK) == 0; }

AbsolutePath withStoredCase(const AbsolutePath &path) {
  if (!kUsuallyIgnoresCase || path.parent().empty())
    return path;
  return withStoredCase(path.parent()) / storedNameOf(path);
}

Result<AbsolutePath> realPath(const AbsolutePath &path) {
  char resolved[PATH_MAX];
  if (::realpath(path.string().c_str(), resolved) == nullptr)
    return lastError();
  return path.resolve(resolved);
}

Result<std::string> readLink(const AbsolutePath &link) {
  char target[PATH_MAX];
  const ssize_t size = ::readlink(link.string().c_str(), target, sizeof target);
  if (size < 0)
    return lastError();
  return std::string(target, size);
}

std::error_code renameWithoutReplacing(const AbsolutePath &from, const AbsolutePath &to) {
  // The calls that check and rename in one step fail on some file systems, such as NFS.
  if (isTakenByAnother(to, from))
    return std::make_error_code(std::errc::file_exists);
  return ::rename(from.string().c_str(), to.string().c_str()) == 0 ? std::error_code()
                                                                   : lastError();
}

std::error_code removeFile(const AbsolutePath &path) {
  return std::remove(path.string().c_str()) == 0 ? std::error_code() : lastError();
}

std::error_code createFolders(const AbsolutePath &folder, Access access) {
  const auto create = [&] {
    const mode_t mode = access == Access::OwnerOnly ? S_IRWXU : S_IRWXU | S_IRWXG | S_IRWXO;
    const bool isThere = ::mkdir(folder.string().c_str(), mode) == 0 || errno == EEXIST;
    return isThere ? std::error_code() : lastError();
  };
  std::error_code error = create();
  if (error != std::errc::no_such_file_or_directory || folder.empty())
    return error;
  error = createFolders(folder.parent(), access);
  return error ? error : create();
}

struct OpenFolder::Stream {
  DIR *folder;
};

void OpenFolder::Closer::operator()(Stream *stream) const {
  ::closedir(stream->folder);
  delete stream;
}

Result<OpenFolder> OpenFolder::open(const AbsolutePath &path) {
  DIR *stream = ::opendir(path.string().c_str());
  if (stream == nullptr)
    return lastError();
  return OpenFolder(new Stream{stream});
}

std::vector<FolderEntry> OpenFolder::readEntries() {
  DIR *stream = stream_->folder;
  std::vector<FolderEntry> entries;
  while (const dirent *entry = ::readdir(stream)) {
    const std::string_view name = entry->d_name;
    if (name == "." || name == "..")
      continue;
    // Some file systems do not store the type with the name.
    const FileType type =
        entry->d_type == DT_UNKNOWN
            ? statusIn(::dirfd(stream), entry->d_name, AT_SYMLINK_NOFOLLOW).valueOr({}).type
            : typeOf(DTTOIF(entry->d_type));
    entries.push_back({std::string(name), type});
  }
  return entries;
}

Result<FileStatus> OpenFolder::statusOfEntry(const std::string &name) const {
  return statusIn(::dirfd(stream_->folder), name.c_str(), 0);
}

} // namespace spelld::platform
