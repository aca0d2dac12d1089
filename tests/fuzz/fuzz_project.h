#pragma once

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/raw_ostream.h>

#include <cstdlib>
#include <string>
#include <string_view>

namespace spelld::test {

/// A temporary repository that holds one file, for readers that take a path.
class FuzzProject {
public:
  FuzzProject(std::string_view name, std::string_view bytes) {
    llvm::SmallString<128> folder;
    if (llvm::sys::fs::createUniqueDirectory("spelld-fuzz", folder) ||
        llvm::sys::fs::create_directory(folder + "/.git"))
      std::abort();
    root = folder.str();
    file = root + '/' + std::string(name);
    std::error_code error;
    llvm::raw_fd_ostream(file, error) << bytes;
  }
  FuzzProject(const FuzzProject &) = delete;
  ~FuzzProject() {
    if (llvm::sys::fs::remove_directories(root))
      std::abort();
  }

  std::string root;
  std::string file;
};

} // namespace spelld::test
