#include "server/platform/file_system.h"

#include <chrono>

namespace spelld::platform {
namespace {

bool hasType(const AbsolutePath &path, FileType type) {
  const Result<FileStatus> status = statusOf(path);
  return status && status->type == type;
}

} // namespace

FileTime currentFileTime() {
  return std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count();
}

bool isFolder(const AbsolutePath &path) { return hasType(path, FileType::Folder); }
bool isRegularFile(const AbsolutePath &path) { return hasType(path, FileType::Regular); }

bool isSameFile(const AbsolutePath &first, const AbsolutePath &second) {
  const Result<FileStatus> one = statusOf(first);
  const Result<FileStatus> other = statusOf(second);
  return one && other && one->identity == other->identity;
}

bool existsAsSpelled(const AbsolutePath &path) {
  return linkStatusOf(path) && withStoredCase(path).fileName() == path.fileName();
}

bool isTakenByAnother(const AbsolutePath &to, const AbsolutePath &from) {
  return linkStatusOf(to) && (to == from || withStoredCase(to) != from);
}

} // namespace spelld::platform
