// Recognizes translations by the names of files and folders.
#pragma once

#include "server/platform/file_system.h"

#include <llvm/ADT/StringMap.h>

#include <vector>

namespace spelld::project {

/// Whether a folder is named like `locales`, so that `de.json` in it is a translation.
bool holdsLocales(llvm::StringRef folder);
/// Whether a folder is named like `docs`, so that a folder `de` in it is a translation.
bool holdsManuals(llvm::StringRef folder);

bool isTranslatedFolder(llvm::StringRef name, bool amongLanguages);
bool isTranslatedFile(llvm::StringRef name, bool amongLocales);

/// The translations in a folder of any name. They show by standing beside their English original:
/// `de.json` and `fr.json` beside `en.json`, or `german/` and `dutch/` beside `english/`.
class TranslationsBesideEnglish {
public:
  explicit TranslationsBesideEnglish(const std::vector<platform::FolderEntry> &entries);
  bool contains(llvm::StringRef name) const;

private:
  /// For the ending of each English original, such as `.json`: how many languages have one too.
  llvm::StringMap<size_t> languagesByEnding_;
};

/// The same answer for one path. It may list the folder that holds the path.
bool isTranslationBesideEnglish(const platform::AbsolutePath &path);

} // namespace spelld::project
