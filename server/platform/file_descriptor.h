#pragma once

#include <llvm/Support/Error.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace spelld::platform {

/// An open file, closed with the object. Errors name their cause but not the path.
class FileDescriptor {
public:
  explicit FileDescriptor(int number = -1) : number_(number) {}
  FileDescriptor(FileDescriptor &&other) noexcept : number_(std::exchange(other.number_, -1)) {}
  FileDescriptor &operator=(FileDescriptor &&other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~FileDescriptor();

  /// Never waits for the other end of a FIFO, and no child process inherits the file.
  static llvm::Expected<FileDescriptor> open(const std::string &path, int flags, unsigned mode = 0);

  int number() const { return number_; }
  /// Appends `size` bytes to `bytes`, or fewer at the end of the file. Thread-safe.
  llvm::Error readAt(uint64_t offset, size_t size, std::string &bytes) const;
  llvm::Error writeAt(uint64_t offset, std::string_view bytes) const;

private:
  int number_;
};

/// The failure that `errno` tells of.
llvm::Error lastSystemError();

} // namespace spelld::platform
