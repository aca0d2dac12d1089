#pragma once

#include "server/platform/absolute_path.h"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

namespace spelld {

/// A temporary folder that is also the home and the cache for as long as it lives.
class ScratchFolder {
public:
  ScratchFolder() : path_(std::filesystem::canonical(std::filesystem::temp_directory_path())) {
    path_ += "/spelld-100%-XXXXXX";
    if (!::mkdtemp(path_.data()))
      std::abort();
    ::setenv("HOME", path_.c_str(), 1);
    ::unsetenv("XDG_CACHE_HOME");
    ::unsetenv("XDG_CONFIG_HOME");
  }
  ScratchFolder(ScratchFolder &&) = delete;
  ~ScratchFolder() { std::filesystem::remove_all(path_); }

  platform::AbsolutePath path(const std::string &name) const {
    return *platform::AbsolutePath::parse(file(name).string());
  }
  /// The same, for the functions of `std::filesystem`.
  std::filesystem::path file(const std::string &name) const { return path_ + "/" + name; }

  platform::AbsolutePath write(const std::string &name, std::string_view bytes) const {
    std::filesystem::create_directories(file(name).parent_path());
    std::ofstream(file(name), std::ios::binary) << bytes;
    return path(name);
  }

  std::string read(const std::string &name) const {
    return (std::ostringstream() << std::ifstream(file(name), std::ios::binary).rdbuf()).str();
  }

  auto countEntries() const {
    return std::distance(std::filesystem::directory_iterator(path_), {});
  }

private:
  std::string path_;
};

} // namespace spelld
