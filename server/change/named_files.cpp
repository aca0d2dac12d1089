#include "server/change/named_files.h"

#include "server/change/language_kind.h"
#include "server/change/path_syntax.h"
#include "server/platform/file_system.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <algorithm>
#include <set>

namespace spelld::change {
namespace {

using llvm::StringRef;

/// An import of `a.js` finds `a.ts`.
constexpr std::string_view kScriptExtensions = ".js .jsx .mjs .cjs .ts .tsx .mts .cts";
/// A build makes `a.pb.h` from `a.proto`, and `a.h` from `a.h.in`.
constexpr std::string_view kGeneratorExtensions =
    ".in .cmake .proto .td .y .yy .l .ll .idl .fbs .thrift .capnp";

StringRef firstPart(StringRef fileName) { return fileName.split('.').first; }

/// Whether the name that a path spells leads to a file or folder of that name.
bool leadsTo(StringRef written, StringRef fileName) {
  if (fileName == written || fileName.starts_with((written + ".").str()))
    return true;
  const std::string_view extension = platform::extensionOf(fileName);
  return firstPart(written) == firstPart(fileName) &&
         (isListed(extension, kGeneratorExtensions) ||
          (isListed(extension, kScriptExtensions) &&
           isListed(platform::extensionOf(written), kScriptExtensions)));
}

/// Whether `folder` ends with the folders that an import spells. What comes before them is up to
/// the build: include paths, or an alias such as `@/` or `@lib/`.
bool endsWithFolders(AbsolutePath folder, StringRef written) {
  for (; !written.empty(); folder = folder.parent()) {
    const StringRef name = platform::fileNameOf(written);
    if (name.empty() || name == "." || name == ".." || name == "@" || name == "~")
      return true;
    if (StringRef(folder.fileName()) != name.ltrim('@'))
      return false;
    written = written.drop_back(name.size()).rtrim('/');
  }
  return true;
}

/// The name in lower case, without its hyphens and underscores.
std::string lettersOf(StringRef name) {
  std::string letters = name.lower();
  std::erase_if(letters, [](char byte) { return byte == '-' || byte == '_'; });
  return letters;
}

/// Whether a dotted name can lead to it.
bool isModule(const AbsolutePath &path) {
  return platform::isFolder(path) ||
         isListed(path.extension(), ".py .java .kt .scala .groovy .lua");
}

/// A compiler's output, which the next build makes under the new name.
bool isBuilt(const AbsolutePath &path) {
  return isListed(path.extension(), ".o .obj .pyc .class .gch .rlib .rmeta .idx");
}

} // namespace

NamedFiles::NamedFiles(const RenameRequest &request, const ProjectFiles &project)
    : request_(request), project_(project) {
  // The root and the folders above it are named by things that we cannot see.
  const auto isInScope = [&](const AbsolutePath &folder) {
    return folder.isUnder(request.root) ||
           llvm::any_of(request.extraPaths, [&](const auto &path) { return folder.isUnder(path); });
  };
  std::set<AbsolutePath> found;
  for (const auto *paths : {&project.files, &project.links, &project.notCheckedOut})
    for (const AbsolutePath &file : *paths)
      if (StringRef(file.string()).contains(request.name) && !isBuilt(file))
        for (AbsolutePath path = file; path == file || isInScope(path); path = path.parent())
          found.insert(path);
  for (const AbsolutePath &path : llvm::reverse(found))
    add(path);
}

void NamedFiles::add(const AbsolutePath &path) {
  const std::string_view part = partHolding(path.fileName(), request_.name);
  if (part == request_.name)
    paths_.push_back(path);
  else if (!part.empty() && !llvm::is_contained(longerNames_, part))
    longerNames_.emplace_back(part);
}

std::vector<Move> NamedFiles::moves() const {
  std::vector<Move> moves;
  moves.reserve(paths_.size());
  for (const AbsolutePath &path : paths_)
    moves.push_back(
        {path, path.parent() / replaceName(path.fileName(), request_.name, request_.newName)});
  return moves;
}

std::optional<std::string> NamedFiles::longerNameAt(const SearchedFile &file,
                                                    const NameUse &use) const {
  const bool isOperand = use.kind == NameUse::Kind::Identifier &&
                         kindOf(*file.language) == LanguageKind::Program &&
                         !hasHyphenatedNames(*file.language);
  if (longerNames_.empty() || isOperand || file.before(use).ends_with('$'))
    return std::nullopt;
  const size_t column = file.before(use).size();
  const std::string line = std::string(file.before(use)) + std::string(file.after(use, 0));
  for (const std::string &longer : longerNames_)
    for (const uint32_t start : findName(line, longer))
      if (start <= column && column < start + longer.size())
        return longer;
  return std::nullopt;
}

bool NamedFiles::isReference(const SearchedFile &file, const NameUse &use) const {
  if (use.isImported)
    return llvm::any_of(paths_, [&](const auto &path) { return isImportOf(file, use, path); });
  // Other paths are put together when a program runs, so only one name in them can be compared.
  const StringRef before = platform::fileNameOf(pathBefore(file.before(use)));
  const StringRef after = pathAfter(file.after(use, request_.name.size())).split('/').first;
  // "package.name.Class" looks like a path with an extension.
  const bool mayBeDottedName = use.isInPath && !pathBefore(file.before(use)).contains('/');
  return llvm::any_of(paths_, [&](const AbsolutePath &path) {
    return (use.isInPath && leadsTo(before.str() + request_.name + after.str(), path.fileName())) ||
           ((use.isData || (mayBeDottedName && isModule(path))) &&
            leadsTo(request_.name, path.fileName()));
  });
}

bool NamedFiles::isImportOf(const SearchedFile &file, const NameUse &use,
                            const AbsolutePath &path) const {
  if (use.kind == NameUse::Kind::Identifier)
    return firstPart(path.fileName()) == request_.name &&
           isListed(path.extension().empty() ? "folder" : path.extension(),
                    isOneOf(*file.language, "rust") ? "folder .rs" : "folder .py .pyi .pyx");
  const StringRef before = pathBefore(file.before(use));
  const StringRef start = platform::fileNameOf(before);
  const StringRef folders = before.drop_back(start.size());
  const StringRef after = pathAfter(file.after(use, request_.name.size()));
  if (!leadsTo(start.str() + request_.name + after.split('/').first.str(), path.fileName()))
    return false;
  if (isOneOf(*file.language, "javascript typescript html")) {
    if (folders.starts_with("."))
      return !file.path.empty() &&
             platform::isSameFile(file.path.parent().resolve(folders.str()), path.parent());
    // `name` and `@scope/name` are packages, unless the build has an alias for a folder.
    const bool isScope = folders.starts_with("@") && folders.count('/') == 1;
    if (folders.empty() || (isScope && platform::exists(path / "package.json")))
      return platform::isFolder(path);
  }
  return endsWithFolders(path.parent(), folders.rtrim('/'));
}

std::vector<AbsolutePath> NamedFiles::findTiedByStyle() const {
  const std::string letters = lettersOf(request_.name);
  std::vector<AbsolutePath> tied;
  for (const AbsolutePath &file : project_.files) {
    const bool isCrate = file.fileName() == "Cargo.toml";
    const std::string name(isCrate ? file.parent().fileName() : file.stem());
    const bool isTied =
        isCrate ? name.find('-') != std::string::npos
                : isListed(file.extension(), ".rb .ml .mli .vue") ||
                      (name.starts_with('_') && isListed(file.extension(), ".scss .sass"));
    if (isTied && lettersOf(name) == letters)
      tied.push_back(isCrate ? file.parent() : file);
  }
  return tied;
}

std::optional<Refusal> NamedFiles::findObstacle() const {
  if (paths_.empty())
    return std::nullopt;
  if (!request_.canMoveFiles)
    return Refusal{showPath(request_, paths_.front()) +
                   " would have to be renamed too, which this editor cannot do. Use `spelld fix "
                   "--interactive`"};
  for (const Move &move : moves())
    if (std::optional<Refusal> obstacle = findObstacleTo(move))
      return obstacle;
  for (const AbsolutePath &link : project_.links)
    if (!findName(platform::readLink(link).valueOr({}), request_.name).empty())
      return Refusal{"The link " + showPath(request_, link) + " would lead nowhere"};
  return std::nullopt;
}

std::optional<Refusal> NamedFiles::findObstacleTo(const Move &move) const {
  const std::string from = showPath(request_, move.from);
  if (platform::isTakenByAnother(move.to, move.from) ||
      llvm::any_of(project_.notCheckedOut,
                   [&](const auto &path) { return path.isWithin(move.to); }))
    return Refusal{showPath(request_, move.to) + " exists already", /*concernsNewName=*/true};
  if (llvm::any_of(project_.notCheckedOut,
                   [&](const auto &path) { return path.isWithin(move.from); }))
    return Refusal{from + " would have to be renamed, but is outside the sparse checkout"};
  if (platform::exists(move.from / ".git"))
    return Refusal{from + " would have to be renamed, but is another repository"};
  return std::nullopt;
}

std::string_view partHolding(std::string_view fileName, std::string_view name) {
  const std::vector<uint32_t> offsets = findName(fileName, name);
  if (offsets.empty())
    return {};
  const size_t begin = fileName.substr(0, offsets.front()).rfind('.') + 1;
  return fileName.substr(begin, fileName.find('.', offsets.front() + name.size()) - begin);
}

std::string replaceName(std::string_view text, std::string_view name, std::string_view newName) {
  std::vector<Edit> edits;
  for (const uint32_t offset : findName(text, name))
    edits.push_back({offset, static_cast<uint32_t>(offset + name.size()), std::string(newName)});
  return applyEdits(text, edits);
}

} // namespace spelld::change
