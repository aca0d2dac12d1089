// The first step of a rename: reads the project, and keeps the files that have either name.
#pragma once

#include "server/change/name_uses.h"
#include "server/change/project_files.h"
#include "server/change/rename.h"
#include "support/line_table.h"

namespace spelld::change {

/// A saved file or an open buffer.
struct SearchedFile {
  AbsolutePath path;
  std::string bufferId;
  text::TextFile content;
  const spell::Language *language = nullptr;
  /// What the user is shown.
  std::string name;
  bool isOrigin = false;
  bool isSavedNotebook = false;
  /// In a language that ignores case, these include uses in another case.
  std::vector<NameUse> uses;
  std::vector<NameUse> usesOfNewName;
  /// Sorted.
  std::vector<Edit> languageServerEdits;

  /// The uses of `word` in `text`, read in this file's language.
  std::vector<NameUse> find(std::string_view text, std::string_view word) const;
  /// The line of a use, to the left and to the right of its `length` bytes.
  std::string_view before(const NameUse &use) const;
  std::string_view after(const NameUse &use, size_t length) const;
  /// `file:line`.
  std::string placeOf(const NameUse &use) const;
};

struct RenameSearch {
  std::vector<SearchedFile> files;
  /// What could not be read, and what holds the name but cannot be edited.
  std::vector<UnreadPath> outOfReach;
  /// The declaration that a language server has named is in a file that was searched.
  bool reachesDeclaration = false;
};

/// Lists the root and the extra paths.
ProjectFiles listScope(const RenameRequest &request);

/// Reads only the origin, with the uses of the name in it.
llvm::Expected<SearchedFile> searchOrigin(const RenameRequest &request);

/// Fails if a language server's edit does not fit the files.
llvm::Expected<RenameSearch> searchForRename(const RenameRequest &request,
                                             const ProjectFiles &project);

/// From the root if it is under it, and otherwise from the working folder.
std::string showPath(const RenameRequest &request, const AbsolutePath &path);

/// Adds the lines of `uses` to a doubt, each line once.
void addLines(Doubt &doubt, const SearchedFile &file, const std::vector<NameUse> &uses);

inline std::string inQuotes(std::string_view name) { return "'" + std::string(name) + "'"; }

} // namespace spelld::change
