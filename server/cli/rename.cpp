#include "server/cli/rename.h"

#include "server/cli/paths.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>

#include <map>

namespace spelld::cli {
namespace {

using change::FileUses;

/// Punctuation may stay (`--max-size`, `$count`), but none may be added.
bool isNameLike(llvm::StringRef newName, llvm::StringRef oldName) {
  return !newName.empty() && !llvm::isDigit(newName.front()) &&
         llvm::all_of(newName, [&](char byte) {
           return llvm::isAlnum(byte) || !llvm::isASCII(byte) || byte == '_' ||
                  oldName.contains(byte);
         });
}

llvm::Error rewrite(const std::string &path, const platform::TextFile &from, std::string_view to) {
  if (llvm::Error error = platform::rewriteTextFile(path, from, to))
    return llvm::createStringError(shownPath(path) + ": " + llvm::toString(std::move(error)));
  return llvm::Error::success();
}

} // namespace

Rename::Rename(std::vector<std::string> scope, std::string name)
    : scope_(std::move(scope)), name_(std::move(name)), files_(search(name_)) {}

std::vector<Edit> Rename::editsFor(const FileUses &file, const Edit &change) {
  std::vector<Edit> edits;
  edits.reserve(file.uses.size());
  for (const change::NameUse &use : file.uses)
    edits.push_back({use.offset + change.begin, use.offset + change.end, change.replacement});
  return edits;
}

llvm::Error Rename::apply(const Edit &change) const {
  if (llvm::Error error = checkNewName(applyEdits(name_, {change})))
    return error;
  const auto renamed = [&](const FileUses &found) {
    return applyEdits(found.file.text, editsFor(found, change));
  };
  for (const auto [index, found] : llvm::enumerate(files_)) {
    llvm::Error error = rewrite(found.path, found.file, renamed(found));
    if (!error)
      continue;
    for (const FileUses &done : llvm::ArrayRef(files_).take_front(index))
      error =
          llvm::joinErrors(std::move(error),
                           rewrite(done.path, {renamed(done), done.file.encoding}, done.file.text));
    return error;
  }
  return llvm::Error::success();
}

std::vector<FileUses> Rename::search(std::string_view name) const {
  // By real path, because parts of the scope may overlap, and a file must be edited once.
  std::map<std::string, FileUses> files;
  const auto add = [&](FileUses &&found) {
    llvm::SmallString<0> realPath;
    if (!llvm::sys::fs::real_path(found.path, realPath))
      files.try_emplace(std::string(realPath), std::move(found));
  };
  for (const std::string &path : scope_) {
    if (llvm::sys::fs::is_directory(path)) {
      for (FileUses &found : change::findUsesInFolder(path, name))
        add(std::move(found));
    } else if (std::optional<FileUses> found = change::findUsesInFile(path, name)) {
      add(std::move(*found));
    }
  }
  std::vector<FileUses> sorted;
  sorted.reserve(files.size());
  for (auto &[path, found] : files)
    sorted.push_back(std::move(found));
  return sorted;
}

llvm::Error Rename::checkNewName(const std::string &newName) const {
  if (!isNameLike(newName, name_))
    return llvm::createStringError("'" + newName + "' is not a valid name");
  for (const FileUses &found : files_)
    if (spell::isKeyword(*found.language, newName))
      return llvm::createStringError("'" + newName + "' is a keyword in " + shownPath(found.path));
  // The right spelling is nearly always in some comment already; only code can clash with it.
  for (const FileUses &found : search(newName))
    if (change::hasIdentifier(found.uses))
      return llvm::createStringError("'" + newName + "' is already in use in " +
                                     shownPath(found.path));
  return llvm::Error::success();
}

} // namespace spelld::cli
