#include "server/project/skipped_names.h"

#include "server/platform/file_replacement.h"
#include "server/project/name_set.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/ADT/StringExtras.h>

namespace spelld::project {
namespace {

using llvm::StringRef;

constexpr std::string_view kBesideEnglish = "it is a translation beside its English original";

/// Quicker than `rsplit`, which searches for a string.
std::pair<StringRef, StringRef> splitExtension(StringRef name) {
  const size_t dot = std::min(name.rfind('.'), name.size());
  return {name.take_front(dot), name.substr(dot + 1)};
}

// `build`, `deps`, `external` and `target` are left out: too many projects keep their own source
// in them, and git ignores the rest.
bool isSkippedFolder(StringRef name) {
  static const NameSet kNames(
      // Vendored.
      "vendor vendored _vendor _vendored third_party third-party thirdparty 3rdparty 3rd_party "
      "3rd-party node_modules bower_components site-packages .yarn "
      // Kept by tools.
      ".hg .svn .bzr .jj .cache .tox .gradle .next __pycache__ __generated__ __snapshots__ "
      "cmakefiles autom4te.cache .cspell .codespell");
  return kNames.contains(name);
}

bool isSkippedFile(StringRef name) {
  static const NameSet kExtensions(
      // Binary. Most others are found out by their content.
      "png jpg jpeg gif ico icns bmp webp tiff pdf zip gz bz2 xz zst tar tgz 7z jar war whl a o so "
      "dll dylib exe class pyc wasm ttf otf woff woff2 eot mp3 mp4 wav ogg webm mov sqlite "
      // Text, but written by programs.
      "svg eps ps rtf pem crt der pbxproj lock lockfile snap "
      // Translations and word lists.
      "po mo xlf xliff dic aff");
  static const NameSet kNames(
      // Lock files.
      "package-lock.json npm-shrinkwrap.json pnpm-lock.yaml go.sum go.work.sum package.resolved "
      ".terraform.lock.hcl pylock.toml "
      // Copied in or written by build tools.
      "compile_commands.json cmakecache.txt config.guess config.sub ltmain.sh install-sh depcomp "
      "aclocal.m4 gradlew gradlew.bat mvnw mvnw.cmd");
  static constexpr StringRef kEndings[] = {
      ".min.js",    ".min.mjs", ".min.css",     ".bundle.js",
      ".js.map",    ".mjs.map", ".ts.map",      ".css.map",
      ".lock.json", ".pb.go",   ".pb.cc",       ".pb.h",
      "_pb2.py",    ".g.dart",  ".designer.cs", platform::kUnfinishedSuffix};
  return kExtensions.contains(splitExtension(name).second) || kNames.contains(name) ||
         llvm::any_of(kEndings, [&](StringRef ending) {
           return name.back() == ending.back() && name.ends_with(ending);
         });
}

/// The configuration excludes the files that it reads. These are the usual names of the others.
bool belongsToSpellChecker(StringRef name) {
  static const NameSet kNames("spelld.toml typos.toml _typos.toml codespellrc");
  static const NameSet kListExtensions("txt json jsonc yaml yml toml words ignore exclude pws");
  static constexpr StringRef kListPrefixes[] = {"spelld-words",      "cspell",
                                                "codespell",         "aspell",
                                                "wordlist",          "spelling_wordlist",
                                                "spelling-wordlist", "project-words",
                                                "ignore-words",      "ignore_words"};
  const bool isHidden = name.consume_front(".");
  if (name.starts_with("cspell.config.") || kNames.contains(name))
    return true;
  const StringRef extension = splitExtension(name).second;
  return (kListExtensions.contains(extension) || (isHidden && extension.empty())) &&
         llvm::any_of(kListPrefixes, [&](StringRef prefix) { return name.starts_with(prefix); });
}

} // namespace

SkippedNames::SkippedNames(std::string_view folderName,
                           const std::vector<platform::FolderEntry> &entries)
    : holdsLocales_(holdsLocales(folderName)), holdsManuals_(holdsManuals(folderName)),
      holdsActions_(folderName == "actions"), translations_(entries) {}

std::optional<std::string_view> SkippedNames::reasonToSkip(std::string_view name,
                                                           bool isFolder) const {
  if (name.empty())
    return std::nullopt;
  llvm::SmallString<64> lowered{StringRef(name)};
  std::ranges::transform(lowered, lowered.begin(), llvm::toLower);
  if (isFolder && isSkippedFolder(lowered))
    return "its name is that of vendored code or of a tool's own folder";
  if (!isFolder && isSkippedFile(lowered))
    return "its name is that of a binary or generated file, a translation or a dictionary";
  // `actions/spelling` holds the lists of the check-spelling action.
  if (isFolder ? holdsActions_ && name == "spelling" : belongsToSpellChecker(lowered))
    return "its name is that of a spell checker's settings or word lists";
  if (isFolder ? isTranslatedFolder(name, holdsLocales_ || holdsManuals_)
               : isTranslatedFile(name, holdsLocales_))
    return "its name is that of a translation";
  if (translations_.contains(name))
    return kBesideEnglish;
  return std::nullopt;
}

std::optional<std::string_view> reasonToSkipName(const platform::AbsolutePath &path,
                                                 bool isFolder) {
  if (const auto reason =
          SkippedNames(path.parent().fileName()).reasonToSkip(path.fileName(), isFolder))
    return reason;
  return isTranslationBesideEnglish(path) ? std::optional(kBesideEnglish) : std::nullopt;
}

bool isSkippedByName(std::string_view path, bool isFolder) {
  const std::string_view name = platform::fileNameOf(path);
  const StringRef folder = StringRef(path).drop_back(name.size()).rtrim('/');
  return SkippedNames(platform::fileNameOf(folder)).reasonToSkip(name, isFolder).has_value();
}

bool marksFolderAsSkipped(std::string_view name) {
  return name == "CACHEDIR.TAG" || name == "pyvenv.cfg" || name == "conda-meta";
}

} // namespace spelld::project
