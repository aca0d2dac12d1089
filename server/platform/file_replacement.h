#pragma once

#include "server/platform/file_descriptor.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace spelld::platform {

/// Ends the name of a file that is still being written. A killed run can leave one behind.
constexpr std::string_view kUnfinishedSuffix = ".spelld-tmp";

/// A new file that is removed with the object, unless it was kept or renamed.
class UnfinishedFile {
public:
  UnfinishedFile() = default;
  UnfinishedFile(UnfinishedFile &&) = delete;
  ~UnfinishedFile();

  llvm::Error createBeside(const std::string &path, unsigned mode);
  FileDescriptor &file() { return file_; }
  const std::string &path() const { return path_; }
  llvm::Error renameTo(const std::string &path);
  /// Returns its path.
  std::string keep() { return std::exchange(path_, {}); }

private:
  std::string path_;
  FileDescriptor file_;
};

/// Gives the file at `path`, or the one it links to, new bytes. `confirm` is asked at the last
/// moment, when they are safely on the disk.
llvm::Error replaceFile(const std::string &path, std::string_view bytes,
                        llvm::function_ref<llvm::Error()> confirm);

} // namespace spelld::platform
