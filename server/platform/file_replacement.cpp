#include "server/platform/file_replacement.h"

#include <random>
#include <tuple>

namespace spelld::platform {

UnfinishedFile::~UnfinishedFile() {
  if (!path_.empty())
    std::ignore = removeFile(path_);
}

std::error_code UnfinishedFile::createBeside(const AbsolutePath &path, Access access) {
  SPELLD_ASSERT(path_.empty());
  std::random_device random;
  std::string name = "." + std::to_string(random()) + "-" + std::to_string(random());
  AbsolutePath beside = path.parent() / name.append(kUnfinishedSuffix);
  Result<File> file = File::create(beside, access);
  if (!file)
    return file.error();
  file_ = std::move(*file);
  path_ = std::move(beside);
  return {};
}

} // namespace spelld::platform
