#include "server/project/skipped_names.h"

#include "server/platform/file_replacement.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>

#include <bitset>

namespace spelld::project {
namespace {

using llvm::StringRef;

/// Names in lower case, written with a space between them.
class NameSet {
public:
  explicit NameSet(StringRef names) {
    for (const StringRef name : llvm::split(names, ' ')) {
      names_.insert(name);
      sketches_.set(sketchOf(name));
    }
  }
  bool contains(StringRef name) const {
    return !name.empty() && sketches_[sketchOf(name)] && names_.contains(name);
  }

private:
  static constexpr size_t kSketches = 4096;
  /// A quick hash of a name's length and its first and last bytes. It rules out nearly every name.
  static size_t sketchOf(StringRef name) {
    return ((name.size() * 31 + uint8_t(name.front())) * 31 + uint8_t(name.back())) % kSketches;
  }

  std::bitset<kSketches> sketches_;
  llvm::StringSet<> names_;
};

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

/// The languages that software is commonly translated into.
bool isForeignLanguage(StringRef code) {
  static const NameSet kCodes(
      "af am ar az be bg bn bs ca cs cy da de el eo es et eu fa fi fil fr ga gl gu he hi hr hu hy "
      "id is it ja ka kk km kn ko ku lt lv mk ml mn mr ms my nb ne nl nn no oc pa pl pt ro ru si "
      "sk sl sq sr sv sw ta te th tl tr ug uk ur uz vi zh");
  return kCodes.contains(code);
}

/// `pt_BR`, `zh-cn`, `zh-Hans`: unlike a bare `it` or `id`, these can mean nothing else.
bool isRegionalTag(StringRef tag) {
  static const NameSet kVariants("br cn tw hk hans hant latn cyrl 419");
  const size_t separator = tag.find_if([](char byte) { return byte == '-' || byte == '_'; });
  if (separator == StringRef::npos || !isForeignLanguage(tag.take_front(separator)))
    return false;
  const StringRef variant = tag.drop_front(separator + 1);
  return (variant.size() == 2 && llvm::all_of(variant, llvm::isUpper)) ||
         kVariants.contains(variant.lower());
}

bool isTag(StringRef tag) { return isForeignLanguage(tag) || isRegionalTag(tag); }

bool endsInTag(StringRef stem, StringRef separators) {
  for (size_t at = 0; (at = stem.find_first_of(separators, at)) != StringRef::npos;)
    if (isTag(stem.drop_front(++at)))
      return true;
  return false;
}

// A folder named `locale` is not skipped whole: in a C library it is ordinary source, and elsewhere
// it holds the English original.
bool holdsLocales(StringRef folder) {
  static const NameSet kNames("locale locales _locales i18n l10n lang langs languages translation "
                              "translations localization nls po");
  return kNames.contains(folder.lower());
}

bool holdsManuals(StringRef folder) {
  static const NameSet kNames("doc docs documentation content man");
  return kNames.contains(folder.lower());
}

bool isTranslatedFolder(StringRef name, bool amongLanguages) {
  if (name.consume_back(".lproj") || name.consume_front("values-"))
    return isForeignLanguage(name.split('-').first) || isRegionalTag(name);
  return isRegionalTag(name) || (amongLanguages && isForeignLanguage(name));
}

bool isTranslatedFile(StringRef name, bool amongLocales) {
  static const NameSet kDocuments("md mdx rst adoc html resx");
  const auto [stem, extension] = splitExtension(name);
  if (isRegionalTag(stem))
    return true;
  if (amongLocales)
    return isForeignLanguage(stem) || endsInTag(stem, "._");
  if (stem.starts_with_insensitive("readme"))
    return endsInTag(stem.lower(), "._-") || endsInTag(stem, "._-");
  if (extension == "properties")
    return endsInTag(stem, "_");
  return kDocuments.contains(extension) && endsInTag(stem, ".");
}

} // namespace

SkippedNames::SkippedNames(std::string_view folderName)
    : holdsLocales_(holdsLocales(folderName)), holdsManuals_(holdsManuals(folderName)),
      holdsActions_(folderName == "actions") {}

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
  return std::nullopt;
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
