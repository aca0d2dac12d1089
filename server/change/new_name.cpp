#include "server/change/new_name.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace spelld::change {
namespace {

using llvm::StringRef;

bool isName(const NameUse &use) { return use.kind == NameUse::Kind::Identifier; }

bool mentionsFile(const SearchedFile &file, const SearchedFile &other) {
  return !findName(file.content.text, other.path.stem()).empty();
}

/// The cells of a notebook share their path.
bool areRelated(const SearchedFile &first, const SearchedFile &second) {
  return &first == &second || (!first.path.empty() && first.path == second.path) ||
         mentionsFile(first, second) || mentionsFile(second, first);
}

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
  std::vector<const SearchedFile *> taken;
  for (const SearchedFile &file : search.files)
    if (refusesClash && llvm::any_of(file.usesOfNewName, isName))
      taken.push_back(&file);
  for (const SearchedFile &file : search.files) {
    if (llvm::none_of(file.uses, isName))
      continue;
    if (spell::isKeyword(*file.language, request.newName))
      return refusal(" is a keyword in ", file);
    for (const SearchedFile *other : taken)
      if (areRelated(file, *other))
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
