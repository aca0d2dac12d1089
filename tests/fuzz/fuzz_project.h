#pragma once

#include "server/platform/absolute_path.h"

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
    root = *platform::AbsolutePath::parse(folder.str());
    file = root / name;
    std::error_code error;
    llvm::raw_fd_ostream(file.string(), error) << bytes;
  }
  FuzzProject(const FuzzProject &) = delete;
  ~FuzzProject() {
    if (llvm::sys::fs::remove_directories(root.string()))
      std::abort();
  }

  platform::AbsolutePath root;
  platform::AbsolutePath file;
};

} // namespace spelld::test
