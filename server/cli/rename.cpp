#include "server/cli/rename.h"

#include "server/cli/paths.h"
#include "server/workspace/name_uses.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>

#include <map>

namespace spelld::cli {
namespace {

const spell::Language &languageOf(const workspace::NameUses &uses) {
  return spell::languageOf(uses.path, uses.file.text);
}

/// Drops the occurrences that must keep their spelling, such as those in URLs.
void keepUses(workspace::NameUses &file, std::string_view name) {
  file.offsets.clear();
  for (const workspace::NameUse &use : workspace::findUses(file.file.text, languageOf(file), name))
    file.offsets.push_back(use.offset);
}

/// The right spelling is nearly always in some comment already; only code can clash with it.
bool isUsedInCode(const workspace::NameUses &file, std::string_view name) {
  return workspace::hasIdentifier(workspace::findUses(file.file.text, languageOf(file), name));
}

/// Punctuation may stay (`--max-size`, `$count`), but none may be added.
bool isNameLike(llvm::StringRef newName, llvm::StringRef oldName) {
  return !newName.empty() && !llvm::isDigit(newName.front()) &&
         llvm::all_of(newName, [&](char byte) {
           return llvm::isAlnum(byte) || !llvm::isASCII(byte) || byte == '_' ||
                  oldName.contains(byte);
         });
}

llvm::Error rewrite(const workspace::NameUses &uses, const workspace::TextFile &from,
                    std::string_view to) {
  if (llvm::Error error = workspace::rewriteTextFile(uses.path, from, to))
    return llvm::createStringError(shownPath(uses.path) + ": " + llvm::toString(std::move(error)));
  return llvm::Error::success();
}

} // namespace

Rename::Rename(std::vector<std::string> scope, std::string name)
    : scope_(std::move(scope)), name_(std::move(name)), uses_(search(name_)) {}

std::vector<Edit> Rename::editsFor(const workspace::NameUses &uses, const Edit &change) {
  std::vector<Edit> edits;
  edits.reserve(uses.offsets.size());
  for (const uint32_t offset : uses.offsets)
    edits.push_back({offset + change.begin, offset + change.end, change.replacement});
  return edits;
}

llvm::Error Rename::apply(const Edit &change) const {
  if (llvm::Error error = checkNewName(applyEdits(name_, {change})))
    return error;
  const auto renamed = [&](const workspace::NameUses &uses) {
    return applyEdits(uses.file.text, editsFor(uses, change));
  };
  for (const auto [index, uses] : llvm::enumerate(uses_)) {
    llvm::Error error = rewrite(uses, uses.file, renamed(uses));
    if (!error)
      continue;
    for (const workspace::NameUses &done : llvm::ArrayRef(uses_).take_front(index))
      error = llvm::joinErrors(std::move(error),
                               rewrite(done, {renamed(done), done.file.encoding}, done.file.text));
    return error;
  }
  return llvm::Error::success();
}

std::vector<workspace::NameUses> Rename::search(std::string_view name) const {
  // By real path, because parts of the scope may overlap, and a file must be edited once.
  std::map<std::string, workspace::NameUses> found;
  const auto add = [&](workspace::NameUses uses) {
    keepUses(uses, name);
    llvm::SmallString<0> realPath;
    if (!uses.offsets.empty() && !llvm::sys::fs::real_path(uses.path, realPath))
      found.try_emplace(std::string(realPath), std::move(uses));
  };
  for (const std::string &path : scope_) {
    if (llvm::sys::fs::is_directory(path)) {
      for (workspace::NameUses &uses : workspace::findNameInFolder(path, name))
        add(std::move(uses));
    } else if (const auto file = llvm::expectedToOptional(workspace::readTextFile(path))) {
      add({path, *file});
    }
  }
  std::vector<workspace::NameUses> sorted;
  sorted.reserve(found.size());
  for (auto &[path, uses] : found)
    sorted.push_back(std::move(uses));
  return sorted;
}

llvm::Error Rename::checkNewName(const std::string &newName) const {
  if (!isNameLike(newName, name_))
    return llvm::createStringError("'" + newName + "' is not a valid name");
  for (const workspace::NameUses &uses : uses_)
    if (spell::isKeyword(languageOf(uses), newName))
      return llvm::createStringError("'" + newName + "' is a keyword in " + shownPath(uses.path));
  for (const workspace::NameUses &uses : search(newName))
    if (isUsedInCode(uses, newName))
      return llvm::createStringError("'" + newName + "' is already in use in " +
                                     shownPath(uses.path));
  return llvm::Error::success();
}

} // namespace spelld::cli
