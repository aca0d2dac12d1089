#include "server/project/git_ignore.h"

#include "server/config/glob_set.h"
#include "server/platform/environment.h"
#include "server/platform/file_system.h"
#include "server/text/text_file.h"

#include <llvm/ADT/StringExtras.h>

namespace spelld::project {
namespace {

/// As deep as git follows `[include]`.
constexpr int kMaxIncludeDepth = 10;

/// Like git, takes a file that cannot be read for an empty one.
std::string textOf(const AbsolutePath &path) {
  return llvm::expectedToOptional(text::readTextFile(path)).value_or(text::TextFile()).text;
}

llvm::StringRef unquote(llvm::StringRef value) {
  value = value.trim();
  return value.consume_front("\"") ? value.split('"').first
                                   : value.substr(0, value.find_first_of("#;")).rtrim();
}

/// Reads `core.excludesFile` here, because starting git would cost more than checking a file.
void readExcludesSetting(const AbsolutePath &configFile, std::string &setting, int depth = 0) {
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
      readExcludesSetting(platform::resolveWithHome(configFile.parent(), unquote(value)), setting,
                          depth + 1);
  }
}

AbsolutePath userExcludesFile(const AbsolutePath &top, const AbsolutePath &gitFolder) {
  const AbsolutePath settings = platform::userPath("XDG_CONFIG_HOME", ".config") / "git";
  std::string setting = (settings / "ignore").string();
  for (const AbsolutePath &file :
       {settings / "config", platform::userPath("GIT_CONFIG_GLOBAL", ".gitconfig"),
        gitFolder / "config"})
    readExcludesSetting(file, setting);
  return platform::resolveWithHome(top, setting);
}

/// In a submodule or a linked worktree, `.git` is a file that points at the real folder.
AbsolutePath gitFolderOf(const AbsolutePath &top) {
  AbsolutePath folder = top / ".git";
  const std::string pointer = textOf(folder);
  if (llvm::StringRef target = pointer; target.consume_front("gitdir:")) {
    folder = top.resolve(target.trim());
    folder = folder.resolve(llvm::StringRef(textOf(folder / "commondir")).trim());
  }
  return folder;
}

/// From `folder` up to the top of its repository. Without one it goes all the way, but leaves out
/// the home folder, whose `.gitignore` is about the user's own settings.
std::vector<AbsolutePath> foldersUpToTop(const AbsolutePath &folder) {
  std::vector<AbsolutePath> folders = {folder};
  while (!platform::exists(folders.back() / ".git")) {
    AbsolutePath parent = folders.back().parent();
    if (parent.empty()) {
      folders.erase(std::find(folders.begin() + 1, folders.end(), platform::homeFolder()),
                    folders.end());
      break;
    }
    folders.push_back(std::move(parent));
  }
  return folders;
}

} // namespace

struct GitIgnore::IgnoreFile {
  AbsolutePath file;
  /// Where its patterns start from.
  AbsolutePath folder;
  config::GlobSet patterns;
  std::shared_ptr<const IgnoreFile> outer;
};

GitIgnore GitIgnore::inheritedBy(const AbsolutePath &folder) {
  const std::vector<AbsolutePath> folders = foldersUpToTop(folder);
  const AbsolutePath &top = folders.back();
  const AbsolutePath gitFolder = gitFolderOf(top);
  GitIgnore rules =
      GitIgnore().with(top, userExcludesFile(top, gitFolder)).with(top, gitFolder / "info/exclude");
  for (size_t level = folders.size() - 1; level > 0; --level) {
    rules = rules.withFileIn(folders[level]);
    if (rules.reasonToIgnore(folders[level - 1], true))
      rules = GitIgnore();
  }
  return rules;
}

GitIgnore GitIgnore::withFileIn(const AbsolutePath &folder) const {
  return with(folder, folder / ".gitignore");
}

GitIgnore GitIgnore::with(const AbsolutePath &folder, const AbsolutePath &file) const {
  IgnoreFile added{file, folder, {}, innermost_};
  added.patterns.addLines(textOf(file));
  GitIgnore rules = *this;
  if (!added.patterns.empty())
    rules.innermost_ = std::make_shared<const IgnoreFile>(std::move(added));
  return rules;
}

std::optional<GitIgnore::Reason> GitIgnore::reasonToIgnore(const AbsolutePath &path,
                                                           bool isFolder) const {
  for (const IgnoreFile *rules = innermost_.get(); rules; rules = rules->outer.get())
    if (const auto match = rules->patterns.lastMatch(path.relativeTo(rules->folder), isFolder))
      return match->isNegated ? std::nullopt : std::optional(Reason{match->pattern, &rules->file});
  return std::nullopt;
}

} // namespace spelld::project
