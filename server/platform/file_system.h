#pragma once

#include "server/platform/absolute_path.h"
#include "server/platform/result.h"

#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace spelld::platform {

/// Nanoseconds since 1970.
using FileTime = int64_t;
FileTime currentFileTime();

enum class FileType { Regular, Folder, Link, Other };

struct FileStatus {
  FileType type = FileType::Other;
  uint64_t size = 0;
  FileTime accessed = 0;
  FileTime modified = 0;
  /// When anything about the file last changed. Unlike `modified`, no program can set it back.
  FileTime changed = 0;
  /// Equal for two paths that lead to one file, through a link of either kind.
  std::pair<uint64_t, uint64_t> identity;
};

/// Of the file that a link leads to.
Result<FileStatus> statusOf(const AbsolutePath &path);
/// Of a link itself.
Result<FileStatus> linkStatusOf(const AbsolutePath &path);

// These follow links, and are false if the path cannot be reached.
bool exists(const AbsolutePath &path);
bool isFolder(const AbsolutePath &path);
bool isRegularFile(const AbsolutePath &path);
bool isSameFile(const AbsolutePath &first, const AbsolutePath &second);

/// Where the system ignores case in names, gives each name that exists the case that it has on the
/// disk. Only then do two paths of one file compare equal.
AbsolutePath withStoredCase(const AbsolutePath &path);
/// Whether a file, link or folder has this very name, and not one that differs in case.
bool existsAsSpelled(const AbsolutePath &path);
/// Whether renaming `from` to `to` would replace something. A change of case alone does not.
bool isTakenByAnother(const AbsolutePath &to, const AbsolutePath &from);

/// The path with all links resolved. The file must exist.
Result<AbsolutePath> realPath(const AbsolutePath &path);
/// The text that a link holds, which may be a relative path.
Result<std::string> readLink(const AbsolutePath &link);

/// Renames a file, a link or a folder. Fails with `file_exists` where it would replace another.
[[nodiscard]] std::error_code renameWithoutReplacing(const AbsolutePath &from,
                                                     const AbsolutePath &to);
/// Removes a file, a link or an empty folder.
std::error_code removeFile(const AbsolutePath &path);

/// Who may use a new file or folder. For `Default`, the user's `umask` decides. On Windows
/// the folder above always does.
enum class Access { Default, OwnerOnly };
/// Also creates the folders above it. One that exists already is no error.
[[nodiscard]] std::error_code createFolders(const AbsolutePath &folder,
                                            Access access = Access::Default);

struct FolderEntry {
  std::string name;
  /// Of a link itself.
  FileType type = FileType::Other;
};

/// A folder that is open for reading.
class OpenFolder {
public:
  static Result<OpenFolder> open(const AbsolutePath &path);

  /// In no order, and without `.` and `..`. Call it once.
  std::vector<FolderEntry> readEntries();
  /// Costs half as much as `statusOf` with a whole path, which the system must look up again.
  Result<FileStatus> statusOfEntry(const std::string &name) const;

private:
  struct Stream;
  struct Closer {
    void operator()(Stream *stream) const;
  };
  explicit OpenFolder(Stream *stream) : stream_(stream) {}

  std::unique_ptr<Stream, Closer> stream_;
};

} // namespace spelld::platform
