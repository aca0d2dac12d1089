#include "server/project/file_role.h"

#include "server/platform/file_system.h"
#include "server/project/copied_library.h"
#include "server/project/skipped_content.h"
#include "server/project/skipped_names.h"
#include "server/text/text_file.h"
#include "spell/syntax/language.h"
#include "support/bytes.h"

#include <llvm/ADT/StringExtras.h>

#include <set>

namespace spelld::project {
namespace {

using config::Role;
using config::RoleWithReason;

/// The folders above `path` that can say something about it, innermost first.
std::vector<AbsolutePath> foldersAbove(const AbsolutePath &path, const AbsolutePath &base) {
  std::vector<AbsolutePath> folders;
  for (AbsolutePath folder = path.parent(); folder.isUnder(base); folder = folder.parent())
    folders.push_back(folder);
  return folders;
}

/// A test's expected output may quote any line of its input, or give a column in it.
bool hasExpectedOutput(const AbsolutePath &path) {
  for (const std::string_view name : {path.stem(), path.fileName()})
    for (const char *extension : {".stderr", ".stdout", ".output", ".expected", ".golden", ".snap"})
      if (platform::isRegularFile(path.parent() / (std::string(name) + extension)))
        return true;
  return false;
}

/// The texts of the licences in a folder.
std::set<std::string> licencesIn(const AbsolutePath &folder) {
  std::set<std::string> texts;
  if (auto opened = platform::OpenFolder::open(folder))
    for (const platform::FolderEntry &entry : opened->readEntries())
      if (config::isLicenceName(entry.name))
        if (auto file = llvm::expectedToOptional(text::readTextFile(folder / entry.name)))
          texts.insert(std::move(file->text));
  return texts;
}

/// `lua-5.2.3` is what an archive of another project unpacks to.
bool endsInVersion(llvm::StringRef name) {
  const llvm::StringRef version = name.substr(name.find_last_of("-_") + 1);
  return version.size() < name.size() && version.contains('.') &&
         version.find_first_not_of("0123456789.") == llvm::StringRef::npos;
}

/// Too many projects keep their own code in such folders for them to go unchecked.
bool mayHoldCopiedCode(const AbsolutePath &folder, const AbsolutePath &base) {
  if (endsInVersion(folder.fileName()) ||
      bytes::isAnyOfIgnoringCase(folder.fileName(),
                                 {"deps", "dependencies", "external", "externals", "extern",
                                  "extlibs", "subprojects", "bundled", "_static"}))
    return true;
  const std::set<std::string> own = licencesIn(folder);
  return !own.empty() && !std::ranges::includes(licencesIn(base), own);
}

bool isDocument(const spell::Language &language) {
  return bytes::isAnyOf(language.name, {"markdown", "mdx", "restructuredtext", "tex", "text",
                                        "git-commit", "asciidoc", "org", "typst"});
}

} // namespace

RoleWithReason roleOf(config::Configuration &configuration, const AbsolutePath &path,
                      std::string_view text) {
  const spell::Language &language = spell::languageOf(path.string(), text);
  const RoleWithReason usual = isDocument(language)
                                   ? RoleWithReason{Role::Document, "it is written for people"}
                                   : RoleWithReason{Role::Source, "nothing shows it to be other"};
  if (path.empty())
    return usual;
  if (const std::optional<Role> chosen = configuration.settingsFor(path)->chosenRole)
    return {*chosen, "the settings say so"};

  const AbsolutePath base = configuration.baseOf(path);
  const std::vector<AbsolutePath> folders = foldersAbove(path, base);
  for (const AbsolutePath &folder : folders)
    if (const auto reason = reasonToSkipName(folder, /*isFolder=*/true))
      return {Role::External, *reason};
  if (const auto reason = reasonToSkipName(path, /*isFolder=*/false))
    return {Role::External, *reason};
  if (const auto reason = reasonToSkipContent(path.string(), text))
    return {Role::External, *reason};

  if (const auto role = config::roleFromPath(path.relativeTo(base)))
    return *role;
  if (hasExpectedOutput(path))
    return {Role::Data, "a test's expected output lies beside it"};
  if (llvm::any_of(folders, [&](const auto &folder) { return mayHoldCopiedCode(folder, base); }))
    return {Role::Frozen, "its folder may be a copy of another project"};
  if (usual.role == Role::Source && looksLikeCopiedLibrary(path, text))
    return {Role::Frozen, "it may be a copy of another project's file"};
  return usual;
}

} // namespace spelld::project
