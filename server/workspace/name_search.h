// Finds a name by its spelling alone, in code, comments and strings alike. It misses no use that is
// written out, and cannot tell two symbols of the same name apart.
#pragma once

#include "server/workspace/text_file.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace spelld::workspace {

struct NameUses {
  std::string path;
  TextFile file;
  std::vector<uint32_t> offsets; ///< Into `file.text`, ascending; never empty.
};

/// The saved files of `listAllFiles(folder)` that hold `name`, sorted by path. Passes over files
/// that cannot be read as text. Reads the whole project, so it blocks for a while.
std::vector<NameUses> findNameInFolder(const std::string &folder, std::string_view name);

/// Where `name` stands in `text` with no letter, digit or underscore beside it, in the same case.
std::vector<uint32_t> findName(std::string_view text, std::string_view name);

} // namespace spelld::workspace
