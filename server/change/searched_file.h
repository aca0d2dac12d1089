#pragma once

#include "server/change/name_uses.h"
#include "server/change/plan.h"

#include <string>
#include <string_view>
#include <vector>

namespace spelld::change {

/// A saved file or an open buffer, with the uses of a rename's two names in it.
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

/// Adds the lines of `uses` to a doubt, each line once.
void addLines(Doubt &doubt, const SearchedFile &file, const std::vector<NameUse> &uses);

} // namespace spelld::change
