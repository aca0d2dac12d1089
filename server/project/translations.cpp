#include "server/project/translations.h"

#include "server/project/name_set.h"

namespace spelld::project {
namespace {

using llvm::StringRef;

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

bool isLanguageName(StringRef name) {
  static const NameSet kNames(
      "afrikaans albanian arabic armenian basque bengali bosnian brazilian bulgarian catalan "
      "chinese croatian czech danish dutch esperanto estonian finnish french galician georgian "
      "german greek hebrew hindi hungarian icelandic indonesian irish italian japanese korean "
      "latin latvian lithuanian macedonian malay norwegian persian polish portuguese romanian "
      "russian serbian slovak slovene slovenian spanish swedish thai turkish ukrainian vietnamese "
      "welsh");
  return kNames.contains(name.lower());
}

/// Any language's code has this shape, such as `gsw` or `sr-Latn`, but so do `src` and `api`.
bool isShapedLikeTag(StringRef stem) {
  const StringRef code = stem.take_until([](char byte) { return byte == '-' || byte == '_'; });
  return (code.size() == 2 || code.size() == 3) && llvm::all_of(code, llvm::isLower);
}

constexpr StringRef kEnglishNames[] = {"en", "en-US", "en_US", "en-us", "english", "English"};

StringRef stemOf(StringRef name) { return name.take_front(name.find('.')); }
StringRef endingOf(StringRef name) { return name.substr(name.find('.')); }

} // namespace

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
  const size_t dot = std::min(name.rfind('.'), name.size());
  const StringRef stem = name.take_front(dot), extension = name.substr(dot + 1);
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

TranslationsBesideEnglish::TranslationsBesideEnglish(
    const std::vector<platform::FolderEntry> &entries) {
  for (const platform::FolderEntry &english : entries) {
    if (!llvm::is_contained(kEnglishNames, stemOf(english.name)))
      continue;
    const StringRef ending = endingOf(english.name);
    languagesByEnding_[ending] = llvm::count_if(entries, [&](const platform::FolderEntry &other) {
      const StringRef stem = stemOf(other.name);
      return endingOf(other.name) == ending && (isTag(stem) || isLanguageName(stem));
    });
  }
}

bool TranslationsBesideEnglish::contains(StringRef name) const {
  // Among many languages, a code that is not on our list is one more language.
  constexpr size_t kManyLanguages = 10;
  if (languagesByEnding_.empty())
    return false;
  const size_t languages = languagesByEnding_.lookup(endingOf(name));
  const StringRef stem = stemOf(name);
  if (isTag(stem) || isLanguageName(stem))
    return languages > 0;
  const bool isEnglish = stem == "en" || stem.starts_with("en-") || stem.starts_with("en_");
  return languages >= kManyLanguages && isShapedLikeTag(stem) && !isEnglish;
}

bool isTranslationBesideEnglish(const platform::AbsolutePath &path) {
  const StringRef name = path.fileName();
  // Listing a folder is slow, so it is done only if the English original is there.
  const auto liesBeside = [&](StringRef english) {
    return platform::exists(path.parent() / (english + endingOf(name)).str());
  };
  if (!(isShapedLikeTag(stemOf(name)) || isLanguageName(stemOf(name))) ||
      llvm::none_of(kEnglishNames, liesBeside))
    return false;
  auto folder = platform::OpenFolder::open(path.parent());
  return folder && TranslationsBesideEnglish(folder->readEntries()).contains(name);
}

} // namespace spelld::project
