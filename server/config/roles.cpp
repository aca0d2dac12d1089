#include "server/config/roles.h"

#include "server/platform/absolute_path.h"
#include "spell/syntax/language.h"
#include "support/bytes.h"

#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringExtras.h>

namespace spelld::config {
namespace {

using bytes::isAnyOf;
using bytes::startsWithAny;

/// The parts of a path, in lower case.
struct PathParts {
  explicit PathParts(std::string_view path) : lowered(llvm::StringRef(path).lower()) {
    for (const llvm::StringRef part : llvm::split(lowered, '/'))
      folders.push_back(part);
    name = folders.pop_back_val();
    extension = platform::extensionOf(name);
    stem = name.substr(0, name.size() - extension.size());
  }
  PathParts(const PathParts &) = delete;

  template <size_t Count> bool isUnder(const std::string_view (&names)[Count]) const {
    return llvm::any_of(folders, [&](std::string_view folder) { return isAnyOf(folder, names); });
  }
  bool isDocumentType() const {
    return isAnyOf(extension, {"", ".md", ".rst", ".txt", ".markdown"});
  }
  bool isInKnownLanguage() const {
    return &spell::languageOf(name, "") != &spell::allLanguages().front();
  }

  std::string lowered;
  llvm::SmallVector<std::string_view> folders;
  std::string_view name;
  std::string_view stem;
  std::string_view extension;
};

bool isUnderManual(const PathParts &path) { return path.isUnder({"doc", "docs", "documentation"}); }

/// `LICENSE-MIT`, `COPYING.LIB` and `zlib.license`, but not `license.py`.
bool isLicence(const PathParts &path) {
  const bool isSource = !path.isDocumentType() && path.isInKnownLanguage();
  return !isSource && (path.isUnder({"licenses", "licences"}) || path.extension == ".license" ||
                       startsWithAny(path.name, {"license", "licence", "copying", "copyright",
                                                 "unlicense", "gpl", "lgpl", "eula"}) ||
                       path.stem.ends_with("license") || path.stem.ends_with("licence") ||
                       isAnyOf(path.stem, {"notice", "notices", "patents", "code_of_conduct",
                                           "code-of-conduct"}));
}

/// A migration's name holds its number or its date. Other files in such a folder are source.
bool isMigration(const PathParts &path) {
  const bool hasNumber =
      llvm::count_if(path.stem, llvm::isDigit) >= 3 || llvm::isDigit(bytes::at(path.stem, 0));
  const bool isVersioned = bytes::isOneOf(bytes::at(path.stem, 0), "vu") &&
                           llvm::isDigit(bytes::at(path.stem, 1)) &&
                           bytes::contains(path.stem, "__");
  const bool isSql = path.extension == ".sql";
  return isVersioned ||
         (!path.isDocumentType() && (hasNumber || isSql) &&
          path.isUnder({"migration", "migrations", "migrate", "changelog", "versions"}));
}

/// `testdata`, `unittest-files`, `Parser_test_files` or `fixtures`
bool isFixtureFolder(llvm::StringRef folder) {
  if (folder.consume_back("data") || folder.consume_back("files")) {
    const llvm::StringRef owner = folder.rtrim("-_ ");
    return !owner.ends_with("latest") && (owner.ends_with("test") || owner.ends_with("perf"));
  }
  return folder.rtrim('_').ends_with("fixtures") ||
         isAnyOf(folder,
                 {"fixture", "golden", "goldens", "snapshots", "expected", "baselines", "corpus"});
}

bool isFixture(const PathParts &path) { return llvm::any_of(path.folders, isFixtureFolder); }

/// Beside tests, only code and the folder's own manual and build files are not data.
bool isTestData(const PathParts &path) {
  if (!path.isUnder({"test", "tests", "__tests__", "testsuite", "unittests", "regress"}) ||
      isAnyOf(path.stem, {"readme", "contributing", "cmakelists"}) || isUnderManual(path))
    return false;
  // A script's language is in its first line, so a name without an extension says nothing.
  return isAnyOf(path.extension,
                 {".txt", ".md", ".markdown", ".mdx", ".rst", ".tex", ".html", ".htm", ".xml",
                  ".json", ".yaml", ".yml", ".toml", ".ini", ".bib", ".adoc", ".org", ".typ"}) ||
         path.isUnder({"inputs", "resources", "data"}) ||
         (!path.extension.empty() && !path.isInKnownLanguage());
}

bool isTable(const PathParts &path) {
  return path.isUnder({"data", "datasets"}) && path.stem != "readme" && path.stem != "cmakelists" &&
         !isUnderManual(path) &&
         (path.extension == ".txt" || (!path.extension.empty() && !path.isInKnownLanguage()));
}

bool hasDataExtension(const PathParts &path) {
  return isAnyOf(path.extension, {".csv", ".tsv", ".jsonl", ".ndjson", ".dat", ".golden",
                                  ".expected", ".out", ".stdout", ".stderr"});
}

bool isDependencyList(const PathParts &path) {
  return isAnyOf(path.extension, {".txt", ".in"}) &&
         (bytes::contains(path.stem, "requirements") || path.stem.starts_with("constraints") ||
          path.isUnder({"requirements"})) &&
         !isUnderManual(path);
}

bool isListOfPeople(const PathParts &path) {
  return path.name == ".mailmap" ||
         (path.isDocumentType() && isAnyOf(path.stem, {"authors", "contributors", "credits",
                                                       "thanks", "maintainers", "codeowners"}));
}

} // namespace

std::optional<RoleWithReason> roleFromPath(std::string_view path) {
  constexpr std::pair<bool (*)(const PathParts &), RoleWithReason> kTests[] = {
      {isLicence, {Role::Frozen, "it is a licence or another legal text"}},
      {isFixture, {Role::Data, "it is in a folder of test data"}},
      {isTestData, {Role::Data, "it is beside tests, and is no code"}},
      {isMigration, {Role::Frozen, "it is a database migration, which tools know by its checksum"}},
      {hasDataExtension, {Role::Data, "its extension is that of data or of a program's output"}},
      {isTable, {Role::Data, "it is in a folder of data, and is no code"}},
      {isDependencyList, {Role::Data, "it is a list of dependencies"}},
      {isListOfPeople, {Role::Data, "it is a list of people"}}};
  const PathParts parts(path);
  for (const auto &[applies, role] : kTests)
    if (applies(parts))
      return role;
  return std::nullopt;
}

bool isLicenceName(std::string_view fileName) {
  const PathParts parts(fileName);
  return startsWithAny(parts.name, {"license", "licence", "copying"}) && isLicence(parts);
}

} // namespace spelld::config
