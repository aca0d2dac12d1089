#include "server/platform/file_descriptor.h"

#include <llvm/Support/Errno.h>

#include <fcntl.h>
#include <unistd.h>

namespace spelld::platform {

FileDescriptor::~FileDescriptor() {
  if (number_ >= 0)
    ::close(number_);
}

llvm::Expected<FileDescriptor> FileDescriptor::open(const std::string &path, int flags,
                                                    unsigned mode) {
  const int number = ::open(path.c_str(), flags | O_CLOEXEC | O_NONBLOCK | O_NOCTTY, mode);
  if (number < 0)
    return lastSystemError();
  return FileDescriptor(number);
}

llvm::Error FileDescriptor::readAt(uint64_t offset, size_t size, std::string &bytes) const {
  size_t filled = bytes.size();
  bytes.resize(filled + size);
  while (filled < bytes.size()) {
    const ssize_t count = llvm::sys::RetryAfterSignal(-1, ::pread, number_, bytes.data() + filled,
                                                      bytes.size() - filled, offset);
    if (count < 0)
      return lastSystemError();
    if (count == 0)
      bytes.resize(filled);
    filled += count;
    offset += count;
  }
  return llvm::Error::success();
}

llvm::Error FileDescriptor::writeAt(uint64_t offset, std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count =
        llvm::sys::RetryAfterSignal(-1, ::pwrite, number_, bytes.data(), bytes.size(), offset);
    if (count < 0)
      return lastSystemError();
    bytes.remove_prefix(count);
    offset += count;
  }
  return llvm::Error::success();
}

llvm::Error lastSystemError() { return llvm::errorCodeToError(llvm::errnoAsErrorCode()); }

} // namespace spelld::platform
