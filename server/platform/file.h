#pragma once

#include "server/platform/file_system.h"
#include "server/platform/system.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace spelld::platform {

/// An open file or one end of a pipe, closed with the object. No child process inherits it.
class File {
public:
  /// Only this folder knows what a handle is.
  using Handle = std::conditional_t<kIsWindows, intptr_t, int>;

  File() = default;
  /// Takes over what the system has opened.
  explicit File(Handle handle) : handle_(handle) {}
  File(File &&other) noexcept : handle_(other.release()) {}
  File &operator=(File &&other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~File();

  // These never wait for the other end of a FIFO.
  static Result<File> openToRead(const AbsolutePath &path);
  static Result<File> openToReadAndWrite(const AbsolutePath &path);
  /// Fails if the file exists.
  static Result<File> create(const AbsolutePath &path, Access access);
  /// Waits until no other process or thread has the folder locked. It stays locked until the
  /// result is destroyed. Only those who also ask for the lock are kept out.
  static Result<File> lockFolder(const AbsolutePath &folder);

  Result<FileStatus> status() const;
  /// Appends `size` bytes to `bytes`, or fewer at the end of the file. Thread-safe.
  [[nodiscard]] std::error_code readAt(uint64_t offset, size_t size, std::string &bytes) const;
  [[nodiscard]] std::error_code writeAt(uint64_t offset, std::string_view bytes) const;

  Handle handle() const { return handle_; }
  Handle release() { return std::exchange(handle_, kNoHandle); }

private:
  static constexpr Handle kNoHandle = -1;
  Handle handle_ = kNoHandle;
};

/// The bytes of a file, which the system reads only as they are used.
class MappedFile {
public:
  MappedFile(MappedFile &&other) noexcept : bytes_(std::exchange(other.bytes_, {})) {}
  ~MappedFile();

  /// Fails for an empty file.
  static Result<MappedFile> map(const File &file);
  std::string_view bytes() const { return bytes_; }

private:
  explicit MappedFile(std::string_view bytes) : bytes_(bytes) {}

  std::string_view bytes_;
};

/// Our ends of a two-way connection to another process.
struct Pipes {
  File input;
  File output;
};

} // namespace spelld::platform
