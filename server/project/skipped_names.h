// What is not worth checking, as far as its name tells. skipped_content.h looks inside.
#pragma once

#include "server/project/translations.h"

#include <optional>
#include <string_view>

namespace spelld::project {

/// Recognizes the names of what is binary, generated, vendored, translated or full of misspellings
/// on purpose. Some depend on the folder that they are in: `de` is a translation only in a folder
/// such as `locales`.
class SkippedNames {
public:
  explicit SkippedNames(std::string_view folderName,
                        const std::vector<platform::FolderEntry> &entries = {});
  /// The reason is a clause for the log.
  std::optional<std::string_view> reasonToSkip(std::string_view name, bool isFolder) const;

private:
  bool holdsLocales_;
  bool holdsManuals_;
  bool holdsActions_;
  TranslationsBesideEnglish translations_;
};

/// The reason that a walk of its folder would give for skipping `path`.
std::optional<std::string_view> reasonToSkipName(const platform::AbsolutePath &path, bool isFolder);

/// Whether there is a reason to skip the last name in `path`, which may be relative.
bool isSkippedByName(std::string_view path, bool isFolder);

/// Whether a file of this name marks its folder as a tool's cache or installed packages.
bool marksFolderAsSkipped(std::string_view name);

} // namespace spelld::project
