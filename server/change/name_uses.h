// Finds a name by its spelling alone, in code, comments and strings alike. It misses no use that is
// written out, and cannot tell two symbols of the same name apart.
#pragma once

#include "server/platform/text_file.h"
#include "spell/draft.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace spelld::change {

/// A place that a rename should change.
struct NameUse {
  enum class Kind {
    Identifier,
    Mention, ///< In a comment or prose, where changing it cannot change what a program does.
    Other,   ///< In a string, or a file of unknown type.
  };
  uint32_t offset = 0;
  Kind kind = Kind::Other;
};

/// The uses of a whole name, in order. Leaves out URLs and `#include` lines, whose targets would
/// keep their names.
std::vector<NameUse> findUses(std::string_view text, const spell::Language &language,
                              std::string_view name);
/// The same, lexing only the lines that hold the name.
std::vector<NameUse> findUses(const spell::Draft &draft, std::string_view name);

struct FileUses {
  std::string path;
  platform::TextFile file;
  const spell::Language *language = nullptr;
  std::vector<NameUse> uses; ///< Never empty.
};

/// Nothing if the saved file does not use `name`, or cannot be read as text.
std::optional<FileUses> findUsesInFile(const std::string &path, std::string_view name);
/// The same for `listAllFiles(folder)`, sorted by path. Reads them all, so it blocks for a while.
std::vector<FileUses> findUsesInFolder(const std::string &folder, std::string_view name);

/// Where `name` stands in `text` with no letter, digit or underscore beside it, in the same case.
std::vector<uint32_t> findName(std::string_view text, std::string_view name);

bool hasIdentifier(const std::vector<NameUse> &uses);

} // namespace spelld::change
