#include "server/platform/file_system.h"

#include "server/platform/windows/win32.h"

namespace spelld::platform {
namespace {

Result<FileStatus> statusWith(const AbsolutePath &path, DWORD flags) {
  const Result<File> file = openShared(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, flags);
  return file ? file->status() : file.error();
}

/// Unlike a listing of the folder, this asks the disk about one name alone.
std::optional<std::string> storedNameOf(const AbsolutePath &path) {
  // No file has one of these in its name, and the search would take it for a wildcard.
  if (path.fileName().find_first_of("*?<>\"") != std::string_view::npos)
    return std::nullopt;
  WIN32_FIND_DATAW entry;
  HANDLE search = ::FindFirstFileW(toLiteralPath(path).c_str(), &entry);
  if (search == INVALID_HANDLE_VALUE)
    return std::nullopt;
  ::FindClose(search);
  return toUtf8(entry.cFileName);
}

} // namespace

Result<FileStatus> statusOf(const AbsolutePath &path) { return statusWith(path, 0); }

Result<FileStatus> linkStatusOf(const AbsolutePath &path) {
  return statusWith(path, FILE_FLAG_OPEN_REPARSE_POINT);
}

bool exists(const AbsolutePath &path) {
  return static_cast<bool>(openShared(path, FILE_READ_ATTRIBUTES));
}

AbsolutePath withStoredCase(const AbsolutePath &path) {
  const AbsolutePath folder = path.parent();
  if (folder.empty())
    return path;
  return withStoredCase(folder) / storedNameOf(path).value_or(std::string(path.fileName()));
}

Result<AbsolutePath> realPath(const AbsolutePath &path) {
  const auto resolveLinks = [](const AbsolutePath &given) -> Result<AbsolutePath> {
    const Result<File> file = openShared(given, FILE_READ_ATTRIBUTES);
    if (!file)
      return file.error();
    return AbsolutePath::parse(finalPathOf(handleOf(*file))).value_or(given);
  };
  Result<AbsolutePath> real = resolveLinks(path);
  // A drive letter may itself stand for a share or a folder. The user knows the file by the letter.
  const AbsolutePath top = path.resolve("/");
  if (real && !real->isWithin(top))
    if (const Result<AbsolutePath> realTop = resolveLinks(top); realTop && real->isWithin(*realTop))
      return top.resolve(real->relativeTo(*realTop));
  return real;
}

Result<std::string> readLink(const AbsolutePath &link) {
  const Result<FileStatus> status = linkStatusOf(link);
  if (!status)
    return status.error();
  if (status->type != FileType::Link)
    return make_error_code(std::errc::invalid_argument);
  const Result<AbsolutePath> target = realPath(link);
  if (!target)
    return target.error();
  return target->seenFrom(link.parent());
}

std::error_code renameWithoutReplacing(const AbsolutePath &from, const AbsolutePath &to) {
  if (isTakenByAnother(to, from))
    return make_error_code(std::errc::file_exists);
  const auto move = [](const AbsolutePath &source, const AbsolutePath &target) {
    return retryWhileInUse([&] { return moveFile(source, target); });
  };
  if (!move(from, to))
    return lastError();
  if (existsAsSpelled(to))
    return {};
  // Some file systems, such as Wine's, report success for a change of case and do nothing.
  const AbsolutePath stopover = to.parent() / (std::string(to.fileName()) + ".spelld-renaming");
  return move(from, stopover) && move(stopover, to) ? std::error_code() : lastError();
}

std::error_code removeFile(const AbsolutePath &path) {
  const std::wstring name = toLiteralPath(path);
  const DWORD attributes = ::GetFileAttributesW(name.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES)
    return lastError();
  const bool isDone = retryWhileInUse([&] {
    return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? ::RemoveDirectoryW(name.c_str())
                                                        : ::DeleteFileW(name.c_str());
  });
  return isDone ? std::error_code() : lastError();
}

std::error_code createFolders(const AbsolutePath &folder, Access access) {
  if (folder.empty())
    return make_error_code(std::errc::no_such_file_or_directory);
  if (const Result<FileStatus> status = statusOf(folder))
    return status->type == FileType::Folder ? std::error_code()
                                            : make_error_code(std::errc::not_a_directory);
  if (const std::error_code error = createFolders(folder.parent(), access))
    return error;
  const bool isThere = ::CreateDirectoryW(toLiteralPath(folder).c_str(), nullptr) ||
                       ::GetLastError() == ERROR_ALREADY_EXISTS;
  return isThere ? std::error_code() : lastError();
}

struct OpenFolder::Stream {
  AbsolutePath folder;
  HANDLE search = INVALID_HANDLE_VALUE;
  /// Starting a search already reads its first entry.
  WIN32_FIND_DATAW entry = {};
};

void OpenFolder::Closer::operator()(Stream *stream) const {
  if (stream->search != INVALID_HANDLE_VALUE)
    ::FindClose(stream->search);
  delete stream;
}

Result<OpenFolder> OpenFolder::open(const AbsolutePath &path) {
  OpenFolder folder(new Stream{path});
  Stream &stream = *folder.stream_;
  stream.search = ::FindFirstFileExW(toLiteralPath(path / "*").c_str(), FindExInfoBasic,
                                     &stream.entry, FindExSearchNameMatch, nullptr, 0);
  if (stream.search != INVALID_HANDLE_VALUE)
    return folder;
  const DWORD error = ::GetLastError();
  // An empty drive has no entry at all, not even `.`.
  if (error == ERROR_FILE_NOT_FOUND && isFolder(path))
    return folder;
  return toErrorCode(error);
}

std::vector<FolderEntry> OpenFolder::readEntries() {
  std::vector<FolderEntry> entries;
  WIN32_FIND_DATAW &entry = stream_->entry;
  for (bool hasEntry = stream_->search != INVALID_HANDLE_VALUE; hasEntry;
       hasEntry = ::FindNextFileW(stream_->search, &entry))
    if (std::string name = toUtf8(entry.cFileName); name != "." && name != "..")
      entries.push_back({std::move(name), typeOf(entry.dwFileAttributes, entry.dwReserved0)});
  return entries;
}

// The listing has sizes and times too, but NTFS lets them lag behind those of the file.
Result<FileStatus> OpenFolder::statusOfEntry(const std::string &name) const {
  return statusOf(stream_->folder / name);
}

} // namespace spelld::platform
