// What is not worth checking, as far as its name tells. skipped_content.h looks inside.
#pragma once

#include <string_view>

namespace spelld::project {

/// The names in one folder of what is binary, generated, vendored, translated or full of
/// misspellings on purpose. The folder only gives a name its meaning.
class SkippedNames {
public:
  explicit SkippedNames(std::string_view folder);
  bool skips(std::string_view name, bool isFolder) const;

private:
  bool holdsLocales_;
  bool holdsManuals_;
  bool holdsActions_;
};

/// The same for the last name in `path`.
bool isSkippedByName(std::string_view path, bool isFolder);

/// Whether a file of this name marks its folder as a tool's cache or installed packages.
bool marksFolderAsSkipped(std::string_view name);

} // namespace spelld::project
