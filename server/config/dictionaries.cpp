#include "server/config/dictionaries.h"

#include "server/config/inputs.h"
#include "server/platform/environment.h"
#include "server/platform/log.h"

#include <llvm/ADT/StringExtras.h>

#include <algorithm>
#include <map>
#include <mutex>

namespace spelld::config {
namespace {

using Dictionary = std::shared_ptr<const spell::HunspellDictionary>;

constexpr std::string_view kSystemFolders[] = {
    "/usr/local/share/hunspell", "/usr/share/hunspell",          "/usr/share/myspell",
    "/usr/share/myspell/dicts",  "/opt/homebrew/share/hunspell", "~/Library/Spelling",
    "/Library/Spelling",
};
/// From the program's folder: where it is installed, and where it is built.
constexpr std::string_view kBundledFolders[] = {"../share/spelld/dictionaries",
                                                "share/spelld/dictionaries"};

/// A dictionary's stem is the path of its two files, without their `.aff` and `.dic`.
Dictionary sharedDictionary(const AbsolutePath &stem) {
  static std::mutex mutex;
  // Never destroyed, because a thread may still be asking one while the program exits.
  static auto &dictionaries = *new std::map<std::string, Dictionary>;
  std::scoped_lock lock(mutex);
  Dictionary &dictionary = dictionaries[stem.string()];
  if (!dictionary)
    dictionary = std::make_shared<spell::HunspellDictionary>(stem.string());
  return dictionary;
}

std::vector<AbsolutePath> searchFolders() {
  std::vector<AbsolutePath> folders = platform::foldersInVariable("DICPATH");
  folders.push_back(platform::userPath("XDG_DATA_HOME", ".local/share") / "hunspell");
  if (const auto prefix = AbsolutePath::parse(platform::environmentVariable("CONDA_PREFIX")))
    folders.push_back(*prefix / "share/hunspell_dictionaries");
  for (std::string_view folder : kSystemFolders)
    folders.push_back(platform::resolveWithHome({}, folder));
  return folders;
}

/// `de-DE`, `de_DE` and `de_de` are one name.
std::string normalized(llvm::StringRef name) {
  std::string tag = name.lower();
  std::ranges::replace(tag, '_', '-');
  return tag;
}

bool isComplete(const AbsolutePath &stem, Inputs &inputs) {
  return inputs.exists(stem.resolve(stem.string() + ".dic")) &&
         inputs.exists(stem.resolve(stem.string() + ".aff"));
}

/// In the first folder that has the language: the dictionary of that very name, or that of the
/// language's own country (`de_DE` for `de`), or else the first of its variants.
std::optional<AbsolutePath> findInstalled(const std::string &tag, Inputs &inputs) {
  const std::string ownCountry = tag + '-' + tag;
  auto isDictionary = [](std::string_view name) { return name.ends_with(".dic"); };
  for (const AbsolutePath &folder : searchFolders()) {
    std::map<int, AbsolutePath> stemsByRank;
    for (llvm::StringRef name : inputs.list(folder, isDictionary)) {
      name.consume_back(".dic");
      std::string candidate = normalized(name);
      const AbsolutePath stem = folder.resolve(name);
      if ((candidate == tag || candidate.starts_with(tag + '-')) && isComplete(stem, inputs))
        stemsByRank.emplace(candidate == tag ? 0 : candidate == ownCountry ? 1 : 2, stem);
    }
    if (!stemsByRank.empty())
      return stemsByRank.begin()->second;
  }
  return std::nullopt;
}

llvm::Expected<AbsolutePath> findStem(llvm::StringRef name, const AbsolutePath &folder,
                                      Inputs &inputs) {
  if (name.consume_back(".dic") || name.consume_back(".aff") ||
      name.find_first_of("/\\") != llvm::StringRef::npos) {
    AbsolutePath stem = platform::resolveWithHome(folder, name);
    if (isComplete(stem, inputs))
      return stem;
    return llvm::createStringError("no Hunspell dictionary at this path: it needs both " +
                                   stem.string() + ".aff and " + stem.string() + ".dic");
  }
  std::string tag = normalized(name);
  if (auto stem = findInstalled(tag, inputs))
    return *stem;
  return llvm::createStringError(
      "no Hunspell dictionary for `" + name + "` is installed; install one (on Debian or Ubuntu, " +
      "see `apt search hunspell-" + llvm::StringRef(tag).split('-').first +
      "`), or put its .aff and .dic files in a folder listed in DICPATH, or give their path");
}

std::optional<spell::English> builtInEnglish(const std::string &tag) {
  if (tag == "en")
    return spell::English::Either;
  if (tag == "en-us")
    return spell::English::American;
  if (tag == "en-gb")
    return spell::English::British;
  return std::nullopt;
}

} // namespace

const spell::HunspellDictionary *bundledEnglish() {
  static const spell::HunspellDictionary *const kEnglish = [] {
    Inputs inputs;
    for (std::string_view folder : kBundledFolders)
      if (const AbsolutePath stem = platform::thisProgram().parent().resolve(folder) / "en_US";
          isComplete(stem, inputs))
        return sharedDictionary(stem).get();
    return Dictionary().get();
  }();
  return kEnglish;
}

llvm::Error Languages::add(std::string_view name, const AbsolutePath &folder, Inputs &inputs) {
  if (auto variant = builtInEnglish(normalized(name))) {
    english = english.value_or(*variant) == *variant ? *variant : spell::English::Either;
    return llvm::Error::success();
  }
  auto stem = findStem(name, folder, inputs);
  if (!stem)
    return stem.takeError();
  for (const char *extension : {".aff", ".dic"})
    inputs.dependOn(stem->resolve(stem->string() + extension));
  // With `en-CA` beside `en-US`, say, neither spelling is the only right one.
  if (normalized(name).starts_with("en-"))
    english = spell::English::Either;
  platform::logInfo("the dictionary for ", name, " is ", *stem, ".dic");
  dictionaries.push_back(sharedDictionary(*stem));
  dictionaryNames.emplace_back(name);
  return llvm::Error::success();
}

} // namespace spelld::config
