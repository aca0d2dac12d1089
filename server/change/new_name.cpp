#include "server/change/new_name.h"

#include "server/config/literal_index.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <algorithm>
#include <map>

namespace spelld::change {
namespace {

using llvm::StringRef;

bool isName(const NameUse &use) { return use.kind == NameUse::Kind::Identifier; }

using Files = std::vector<const SearchedFile *>;

/// Finds which of many files a text names, in one pass over the text.
class FileStems {
public:
  explicit FileStems(const Files &files) {
    for (const SearchedFile *file : files) {
      const std::string_view stem = file->path.stem();
      if (!stem.empty() && firstFiles_.emplace(stem, file).second) {
        stems_.push_back(stem);
        index_.add({&stem, 1});
      }
    }
  }

  std::vector<std::string_view> namedIn(std::string_view text) const {
    std::vector<std::string_view> named;
    for (const uint32_t candidate : index_.candidatesFor(text))
      if (!findName(text, stems_[candidate]).empty())
        named.push_back(stems_[candidate]);
    return named;
  }
  const SearchedFile *firstFileWith(std::string_view stem) const { return firstFiles_.at(stem); }

private:
  std::vector<std::string_view> stems_;
  std::map<std::string_view, const SearchedFile *> firstFiles_;
  config::LiteralIndex index_;
};

/// The files that have the new name already, by the ways in which a file can be related to them.
class TakenFiles {
public:
  TakenFiles(const Files &taken, const Files &renamed) : stems_(taken) {
    const FileStems renamedStems(renamed);
    for (const SearchedFile *file : taken) {
      // The cells of a notebook share their path.
      if (!file->path.empty())
        byPath_.emplace(file->path, file);
      for (const std::string_view stem : renamedStems.namedIn(file->content.text))
        byNamedStem_.emplace(stem, file);
    }
  }

  /// The first that is `file` itself, names it, or is named by it. Null if there is none.
  const SearchedFile *firstRelatedTo(const SearchedFile &file) const {
    Files related;
    if (llvm::any_of(file.usesOfNewName, isName))
      related.push_back(&file);
    if (const auto found = byPath_.find(file.path); found != byPath_.end())
      related.push_back(found->second);
    if (const auto found = byNamedStem_.find(file.path.stem()); found != byNamedStem_.end())
      related.push_back(found->second);
    for (const std::string_view stem : stems_.namedIn(file.content.text))
      related.push_back(stems_.firstFileWith(stem));
    // All the files are in one array, so their addresses have its order.
    return related.empty() ? nullptr : std::ranges::min(related);
  }

private:
  FileStems stems_;
  std::map<AbsolutePath, const SearchedFile *> byPath_;
  std::map<std::string_view, const SearchedFile *> byNamedStem_;
};

bool definesMacro(StringRef before) {
  before = before.rtrim(" \t");
  return before.consume_back("define") && before.rtrim(" \t").ends_with('#');
}

} // namespace

bool isValidNewName(std::string_view newName, std::string_view oldName) {
  return !newName.empty() && (!llvm::isDigit(newName.front()) || llvm::isDigit(oldName.front())) &&
         llvm::all_of(newName, [&](char byte) {
           return llvm::isAlnum(byte) || !llvm::isASCII(byte) || byte == '_' ||
                  StringRef(oldName).contains(byte);
         });
}

std::optional<Refusal> refuseNewName(const RenameRequest &request, const RenameSearch &search,
                                     bool refusesClash) {
  const auto refusal = [&](const char *problem, const SearchedFile &file) {
    return Refusal{inQuotes(request.newName) + problem + file.name, /*concernsNewName=*/true};
  };
  Files taken, renamed;
  for (const SearchedFile &file : search.files) {
    if (refusesClash && llvm::any_of(file.usesOfNewName, isName))
      taken.push_back(&file);
    if (llvm::any_of(file.uses, isName))
      renamed.push_back(&file);
  }
  const TakenFiles takenFiles(taken, renamed);
  for (const SearchedFile *file : renamed) {
    if (spell::isKeyword(*file->language, request.newName))
      return refusal(" is a keyword in ", *file);
    if (const SearchedFile *other = taken.empty() ? nullptr : takenFiles.firstRelatedTo(*file))
      return refusal(" is already in use in ", *other);
  }
  return std::nullopt;
}

Doubt findNewNameInUse(const RenameRequest &request, const RenameSearch &search, const Plan &plan) {
  const bool renamesIdentifier = llvm::any_of(
      search.files, [](const SearchedFile &file) { return llvm::any_of(file.uses, isName); });
  Doubt doubt{Doubt::Kind::NewNameInUse};
  for (const SearchedFile &file : search.files) {
    std::vector<NameUse> uses = file.usesOfNewName;
    std::erase_if(uses, [&](const NameUse &use) {
      if (plan.isFromLanguageServer)
        return !isName(use) || !definesMacro(file.before(use));
      // An import of the new name might find the renamed file in place of the one that it means.
      const bool mayBeShadowed =
          use.isImported && use.kind != NameUse::Kind::Mention && !plan.moves.empty();
      return !mayBeShadowed && !(renamesIdentifier && isName(use));
    });
    addLines(doubt, file, uses);
  }
  if (doubt.count > 0)
    doubt.summary = inQuotes(request.newName) + " is already a name in " + doubt.examples[0].file;
  return doubt;
}

} // namespace spelld::change
