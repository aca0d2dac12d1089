#pragma once

#include "server/platform/file_system.h"
#include "tests/support/environment.h"

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>

namespace spelld {

/// A temporary folder that is also the home and the cache for as long as it lives.
class ScratchFolder {
public:
  ScratchFolder() {
    const std::filesystem::path temporary =
        std::filesystem::canonical(std::filesystem::temp_directory_path());
    do
      folder_ = temporary / ("spelld-100%-" + std::to_string(std::random_device()()));
    while (!std::filesystem::create_directory(folder_));
    path_ = platform::withStoredCase(*platform::AbsolutePath::parse(folder_.string())).string();
    setVariable("HOME", path_);
    for (const char *name : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "LOCALAPPDATA"})
      setVariable(name, "");
  }
  ScratchFolder(ScratchFolder &&) = delete;
  ~ScratchFolder() { std::filesystem::remove_all(folder_); }

  platform::AbsolutePath path(const std::string &name) const {
    return *platform::AbsolutePath::parse(path_ + "/" + name);
  }
  /// The same, for the functions of `std::filesystem`.
  std::filesystem::path file(const std::string &name) const {
    const std::string text = path_ + "/" + name;
    return std::u8string(text.begin(), text.end());
  }

  platform::AbsolutePath write(const std::string &name, std::string_view bytes) const {
    std::filesystem::create_directories(file(name).parent_path());
    std::ofstream(file(name), std::ios::binary) << bytes;
    return path(name);
  }

  std::string read(const std::string &name) const {
    return (std::ostringstream() << std::ifstream(file(name), std::ios::binary).rdbuf()).str();
  }

  auto countEntries() const {
    return std::distance(std::filesystem::directory_iterator(folder_), {});
  }

private:
  std::filesystem::path folder_;
  /// The same, as spelld writes it.
  std::string path_;
};

} // namespace spelld
