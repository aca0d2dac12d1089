#include "server/project/git_ignore.h"

#include "server/config/git_settings.h"
#include "server/config/glob_set.h"
#include "server/platform/environment.h"
#include "server/platform/file_system.h"

#include <llvm/ADT/StringRef.h>

#include <algorithm>
#include <vector>

namespace spelld::project {
namespace {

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
  const config::GitSettings settings = config::readGitSettings(top);
  GitIgnore none;
  none.ignoresCase_ = settings.ignoresCase;
  GitIgnore rules =
      none.with(top, settings.excludesFile)
          .with(top, config::commonFolderOf(config::gitFolderOf(top)) / "info/exclude");
  for (size_t level = folders.size() - 1; level > 0; --level) {
    rules = rules.withFileIn(folders[level]);
    if (rules.reasonToIgnore(folders[level - 1], true))
      rules = none;
  }
  return rules;
}

GitIgnore GitIgnore::withFileIn(const AbsolutePath &folder) const {
  return with(folder, folder / ".gitignore");
}

GitIgnore GitIgnore::with(const AbsolutePath &folder, const AbsolutePath &file) const {
  IgnoreFile added{file, folder, {}, innermost_};
  const std::string text = config::readGitFile(file);
  added.patterns.addLines(ignoresCase_ ? llvm::StringRef(text).lower() : text);
  GitIgnore rules = *this;
  if (!added.patterns.empty())
    rules.innermost_ = std::make_shared<const IgnoreFile>(std::move(added));
  return rules;
}

std::optional<GitIgnore::Reason> GitIgnore::reasonToIgnore(const AbsolutePath &path,
                                                           bool isFolder) const {
  const std::string lowered = ignoresCase_ ? llvm::StringRef(path.string()).lower() : "";
  for (const IgnoreFile *rules = innermost_.get(); rules; rules = rules->outer.get()) {
    std::string_view relative = path.relativeTo(rules->folder);
    if (ignoresCase_)
      relative = llvm::StringRef(lowered).take_back(relative.size());
    if (const auto match = rules->patterns.lastMatch(relative, isFolder))
      return match->isNegated ? std::nullopt : std::optional(Reason{match->pattern, &rules->file});
  }
  return std::nullopt;
}

} // namespace spelld::project
