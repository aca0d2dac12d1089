#include "server/project/git_ignore.h"

#include "server/config/glob_set.h"
#include "server/platform/paths.h"
#include "server/platform/text_file.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>

namespace spelld::project {
namespace {

/// As deep as git follows `[include]`.
constexpr int kMaxIncludeDepth = 10;

/// Like git, takes a file that cannot be read for an empty one.
std::string textOf(const std::string &path) {
  return llvm::expectedToOptional(platform::readTextFile(path)).value_or(platform::TextFile()).text;
}

std::string homeFolder() { return platform::userFolder("HOME", ""); }

llvm::StringRef unquote(llvm::StringRef value) {
  value = value.trim();
  return value.consume_front("\"") ? value.split('"').first
                                   : value.substr(0, value.find_first_of("#;")).rtrim();
}

/// Reads `core.excludesFile` here, because starting git would cost more than checking a file.
void readExcludesSetting(const std::string &configFile, std::string &setting, int depth = 0) {
  const std::string text = textOf(configFile);
  std::string section;
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    line = line.trim();
    if (line.consume_front("[")) {
      section = line.split(']').first.lower();
      line = line.split(']').second;
    }
    const auto [key, value] = line.split('=');
    const std::string name = section + "." + key.trim().lower();
    if (name == "core.excludesfile")
      setting = unquote(value);
    else if (name == "include.path" && depth < kMaxIncludeDepth)
      readExcludesSetting(platform::resolvePath(platform::folderOf(configFile), unquote(value)),
                          setting, depth + 1);
  }
}

std::string userExcludesFile(const std::string &top, const std::string &gitFolder) {
  const std::string settings = platform::userFolder("XDG_CONFIG_HOME", ".config") + "/git";
  std::string setting = settings + "/ignore";
  for (const std::string &file :
       {settings + "/config", platform::userFolder("GIT_CONFIG_GLOBAL", ".gitconfig"),
        gitFolder + "/config"})
    readExcludesSetting(file, setting);
  return platform::resolvePath(top, setting);
}

/// In a submodule or a linked worktree, `.git` is a file that points at the real folder.
std::string gitFolderOf(const std::string &top) {
  std::string folder = platform::joinPath(top, ".git");
  const std::string pointer = textOf(folder);
  if (llvm::StringRef target = pointer; target.consume_front("gitdir:")) {
    folder = platform::resolvePath(top, target.trim());
    folder = platform::resolvePath(folder, llvm::StringRef(textOf(folder + "/commondir")).trim());
  }
  return folder;
}

/// From `folder` up to the top of its repository. Without one it goes all the way, but leaves out
/// the home folder, whose `.gitignore` is about the user's own settings.
std::vector<std::string> foldersUpToTop(const std::string &folder) {
  std::vector<std::string> folders = {folder};
  while (!llvm::sys::fs::exists(platform::joinPath(folders.back(), ".git"))) {
    const std::string_view parent = platform::folderOf(folders.back());
    if (parent.empty()) {
      folders.erase(std::find(folders.begin() + 1, folders.end(), homeFolder()), folders.end());
      break;
    }
    folders.emplace_back(std::string(parent));
  }
  return folders;
}

} // namespace

struct GitIgnore::Layer {
  std::string folder;
  config::GlobSet patterns;
  std::shared_ptr<const Layer> outer;
};

GitIgnore GitIgnore::inheritedBy(const std::string &folder) {
  const std::vector<std::string> folders = foldersUpToTop(folder);
  const std::string &top = folders.back();
  const std::string gitFolder = gitFolderOf(top);
  GitIgnore rules = GitIgnore()
                        .with(top, userExcludesFile(top, gitFolder))
                        .with(top, gitFolder + "/info/exclude");
  for (size_t level = folders.size() - 1; level > 0; --level) {
    rules = rules.withFileIn(folders[level]);
    if (rules.ignores(folders[level - 1], true))
      rules = GitIgnore();
  }
  return rules;
}

GitIgnore GitIgnore::withFileIn(const std::string &folder) const {
  return with(folder, platform::joinPath(folder, ".gitignore"));
}

GitIgnore GitIgnore::with(const std::string &folder, const std::string &file) const {
  Layer layer{folder, {}, innermost_};
  layer.patterns.addLines(textOf(file));
  GitIgnore rules = *this;
  if (!layer.patterns.empty())
    rules.innermost_ = std::make_shared<const Layer>(std::move(layer));
  return rules;
}

bool GitIgnore::ignores(std::string_view path, bool isFolder) const {
  for (const Layer *layer = innermost_.get(); layer; layer = layer->outer.get()) {
    const auto verdict = layer->patterns.match(platform::relativeTo(path, layer->folder), isFolder);
    if (verdict != config::GlobSet::Verdict::Unmatched)
      return verdict == config::GlobSet::Verdict::Matched;
  }
  return false;
}

} // namespace spelld::project
