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

/// A place where a whole name stands.
struct NameUse {
  enum class Kind {
    Identifier,
    Mention, ///< In a comment or prose, where changing it cannot change what a program does.
    Other,   ///< In a string, in markup, or in a file of unknown type.
  };
  uint32_t offset = 0;
  Kind kind = Kind::Other;
  /// It is part of something like `src/name` or `name.txt`.
  bool isInPath = false;
  /// It is in the path of an `#include`, or in the module that an import names.
  bool isImported = false;
  /// It is all of a string, or a key or value in a data file.
  bool isData = false;
  /// It is in a comment or prose, but in code there: an example, a doctest, a directive.
  bool isInQuotedCode = false;
  /// A hyphen joins it to a longer identifier, as in Lisp and CSS.
  bool isInLongerName = false;
};

/// The uses of `name` that can change without a file being renamed, in order. That leaves out URLs,
/// the paths of imports, and longer names.
std::vector<NameUse> findUses(std::string_view text, const spell::Language &language,
                              std::string_view name);
/// The same, lexing only the lines that hold the name.
std::vector<NameUse> findUses(const spell::Draft &draft, std::string_view name);

/// Says what stands at each of the ascending `offsets`, where a name of `length` bytes starts.
/// Leaves out only URLs.
std::vector<NameUse> classifyUses(std::string_view text, const spell::Language &language,
                                  const std::vector<uint32_t> &offsets, size_t length);

/// Whether the name from `begin` to `end` is in an import, in a path, or alone in a string, so that
/// it may name a file. Its correction must then go through `planRename`. Looks at one line only.
bool mayNameFile(const spell::Draft &draft, uint32_t begin, uint32_t end);
/// The same, lexing the text up to that line.
bool mayNameFile(std::string_view text, const spell::Language &language, uint32_t begin,
                 uint32_t end);

/// Where `name` stands in `text` with no letter, digit or underscore beside it, in the same case.
std::vector<uint32_t> findName(std::string_view text, std::string_view name);
/// The same, in any case of its ASCII letters.
std::vector<uint32_t> findNameIgnoringCase(std::string_view text, std::string_view name);

bool hasIdentifier(const std::vector<NameUse> &uses);

// These go with lsp/rename_plan.cpp, their last caller.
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

} // namespace spelld::change
