// A file is replaced by writing a copy beside it and having Windows swap the two, which keeps the
// old one's permissions, attributes and streams. Windows refuses that while another program has the
// file open in the C library's usual way, and hard links would keep the old text. The file is then
// overwritten where it is, and the copy stays on the disk until the file is whole again.
#include "server/platform/file_replacement.h"

#include "server/platform/windows/win32.h"

#include <tuple>

namespace spelld::platform {
namespace {

std::error_code writeDurably(const File &file, std::string_view bytes) {
  if (const std::error_code error = file.writeAt(0, bytes))
    return error;
  FILE_END_OF_FILE_INFO end = {};
  end.EndOfFile.QuadPart = static_cast<LONGLONG>(bytes.size());
  if (!::SetFileInformationByHandle(handleOf(file), FileEndOfFileInfo, &end, sizeof end) ||
      !::FlushFileBuffers(handleOf(file)))
    return lastError();
  return {};
}

/// The old file waits at `former` for a moment. Without that name, a failed call may delete it.
bool swapIn(const AbsolutePath &copy, const AbsolutePath &path, const AbsolutePath &former) {
  const bool isDone = retryWhileInUse([&] {
    return ::ReplaceFileW(toLiteralPath(path).c_str(), toLiteralPath(copy).c_str(),
                          toLiteralPath(former).c_str(), 0, nullptr, nullptr);
  });
  if (isDone)
    std::ignore = removeFile(former);
  return isDone;
}

std::optional<ReplacementError> overwrite(const AbsolutePath &path, std::string_view bytes,
                                          UnfinishedFile &backup) {
  const Result<File> file = File::openToReadAndWrite(path);
  if (file.error() == toErrorCode(ERROR_SHARING_VIOLATION))
    return ReplacementError{file.error(), "another program has the file open, and locks it"};
  const Result<FileStatus> status = file ? file->status() : file.error();
  if (!status)
    return ReplacementError{status.error()};
  std::string before;
  if (const std::error_code error = file->readAt(0, status->size, before))
    return ReplacementError{error};
  const std::error_code failure = writeDurably(*file, bytes);
  if (!failure)
    return std::nullopt;
  ReplacementError error{failure};
  if (writeDurably(*file, before))
    error.message += "; the new text is in " + backup.keep().string();
  return error;
}

Result<BY_HANDLE_FILE_INFORMATION> factsOf(const AbsolutePath &path) {
  const Result<File> file = openShared(path, FILE_READ_ATTRIBUTES);
  if (!file)
    return file.error();
  BY_HANDLE_FILE_INFORMATION facts;
  if (!::GetFileInformationByHandle(handleOf(*file), &facts))
    return lastError();
  return facts;
}

} // namespace

std::optional<ReplacementError> replaceFile(const AbsolutePath &path, std::string_view bytes,
                                            const std::function<bool()> &confirm) {
  const AbsolutePath target = realPath(path).valueOr(path);
  const Result<BY_HANDLE_FILE_INFORMATION> old = factsOf(target);
  if (!old && old.error() != std::errc::no_such_file_or_directory)
    return ReplacementError{old.error()};
  if (old && (old->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
    return ReplacementError{make_error_code(std::errc::invalid_argument), "not a regular file"};
  if (old && (old->dwFileAttributes & FILE_ATTRIBUTE_READONLY) != 0)
    return ReplacementError{make_error_code(std::errc::permission_denied), "the file is read-only"};

  UnfinishedFile copy;
  if (const auto error = copy.createBeside(target, Access::Default))
    return ReplacementError{error, "cannot write in its folder: " + error.message()};
  if (const std::error_code error = writeDurably(copy.file(), bytes))
    return ReplacementError{error};
  copy.file() = File(); // Windows swaps in no file that is open.
  if (!confirm())
    return ReplacementError{make_error_code(std::errc::operation_canceled)};
  if (!old) {
    const std::error_code error = copy.renameTo(target);
    return error ? std::optional(ReplacementError{error}) : std::nullopt;
  }
  if (old->nNumberOfLinks > 1)
    return overwrite(target, bytes, copy);

  const AbsolutePath former = target.parent() / (std::string(copy.path().stem()) + ".spelld-old");
  if (swapIn(copy.path(), target, former)) {
    copy.keep();
    return std::nullopt;
  }
  if (exists(former) && !retryWhileInUse([&] { return moveFile(former, target); })) {
    ReplacementError error{lastError()};
    error.message +=
        "; the old text is in " + former.string() + ", and the new in " + copy.keep().string();
    return error;
  }
  // Whoever has the file open may have been saving it.
  if (!confirm())
    return ReplacementError{make_error_code(std::errc::operation_canceled)};
  return overwrite(target, bytes, copy);
}

std::error_code UnfinishedFile::renameTo(const AbsolutePath &path) {
  // A file that another spelld has open or mapped cannot be replaced, but it can be moved aside.
  if (!moveFile(path_, path, MOVEFILE_REPLACE_EXISTING)) {
    const AbsolutePath former = path_.parent() / (".old" + std::string(path_.fileName()));
    const bool isAside = isRegularFile(path) && moveFile(path, former);
    if (!retryWhileInUse([&] { return moveFile(path_, path); })) {
      const std::error_code error = lastError();
      if (isAside)
        moveFile(former, path);
      return error;
    }
    std::ignore = removeFile(former);
  }
  path_ = {};
  return {};
}

} // namespace spelld::platform
