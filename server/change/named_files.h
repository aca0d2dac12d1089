// Which files and folders have a name, which uses of the name refer to them, and whether they can
// be renamed.
//
// A file has the name if that is a whole part of its own name between dots: `parser.h` and
// `parser.test.js` have the name `parser`, but `my-parser.h` has the longer name `my-parser`.
#pragma once

#include "server/change/rename_search.h"

namespace spelld::change {

class NamedFiles {
public:
  /// Both must outlive this object.
  NamedFiles(const RenameRequest &request, const ProjectFiles &project);

  /// The files, links and folders that have the name, with a folder after what it holds.
  const std::vector<AbsolutePath> &paths() const { return paths_; }
  std::vector<Move> moves() const;

  /// Whether a use refers to one of `paths()`.
  bool isReference(const SearchedFile &file, const NameUse &use) const;
  /// The longer name of a file, such as `my-parser`, that the text spells around a use.
  std::optional<std::string> longerNameAt(const SearchedFile &file, const NameUse &use) const;

  /// Files whose names are tied to a name in another style: `text_parser.rb` to `TextParser`,
  /// `parser.ml` to `Parser`, or the crate `text-parser` to `text_parser`. A rename changes only
  /// one.
  std::vector<AbsolutePath> findTiedByStyle() const;

  /// Why the moves cannot be made, if so.
  std::optional<Refusal> findObstacle() const;

private:
  void add(const AbsolutePath &path);
  bool isImportOf(const SearchedFile &file, const NameUse &use, const AbsolutePath &path) const;
  std::optional<Refusal> findObstacleTo(const Move &move) const;

  const RenameRequest &request_;
  const ProjectFiles &project_;
  std::vector<AbsolutePath> paths_;
  std::vector<std::string> longerNames_;
};

/// The part of a file name between dots that holds `name` as a whole word. Empty if none does.
std::string_view partHolding(std::string_view fileName, std::string_view name);

/// `text` with each whole `name` replaced.
std::string replaceName(std::string_view text, std::string_view name, std::string_view newName);

} // namespace spelld::change
