#include "server/config/git_settings.h"

#include "server/config/glob_match.h"
#include "server/platform/environment.h"
#include "server/platform/file_system.h"
#include "server/platform/system.h"
#include "server/text/text_file.h"

#include <llvm/ADT/StringExtras.h>

namespace spelld::config {
namespace {

using llvm::StringRef;

/// As deep as git follows `[include]`.
constexpr int kMaxIncludeDepth = 10;

std::string trimmedTextOf(const AbsolutePath &path) {
  return StringRef(readGitFile(path)).trim().str();
}

StringRef unquote(StringRef value) {
  value = value.trim();
  return value.consume_front("\"") ? value.split('"').first
                                   : value.substr(0, value.find_first_of("#;")).rtrim();
}

/// `[section "subsection"]` and `key = value`. The section and the key are in lower case.
struct Entry {
  std::string section;
  std::string subsection;
  std::string key;
  std::string value;
};

std::vector<Entry> entriesIn(const AbsolutePath &file) {
  const std::string text = readGitFile(file);
  std::vector<Entry> entries;
  Entry entry;
  for (StringRef line : llvm::split(text, '\n')) {
    line = line.trim();
    if (line.consume_front("[")) {
      entry.section = line.substr(0, line.find_first_of(" \t]")).lower();
      line = line.drop_front(entry.section.size()).ltrim();
      entry.subsection = line.starts_with("\"") ? unquote(line) : "";
      line = line.substr(entry.subsection.size()).split(']').second;
    }
    const auto [key, value] = line.split('=');
    entry.key = unquote(key).lower();
    // A key alone switches something on.
    entry.value = line.contains('=') ? unquote(value) : "true";
    if (!entry.key.empty())
      entries.push_back(entry);
  }
  return entries;
}

/// A pattern that ends in `/` matches everything under it.
bool matchesCondition(StringRef pattern, StringRef text) {
  std::vector<std::string> segments;
  for (const StringRef segment : llvm::split(pattern.trim('/'), '/'))
    segments.push_back(segment.str());
  if (pattern.ends_with("/") || segments.back() == kAnyFolders)
    segments.insert(segments.end(), {std::string(kAnyFolders), "*"});
  return matchesPath(segments, text.ltrim('/'), matchesName);
}

class SettingsReader {
public:
  explicit SettingsReader(const AbsolutePath &top)
      : top_(top), gitFolder_(gitFolderOf(top)), ownFile_(commonFolderOf(gitFolder_) / "config") {}

  GitSettings read() && {
    const AbsolutePath userFolder = platform::userPath("XDG_CONFIG_HOME", ".config") / "git";
    settings_.excludesFile = userFolder / "ignore";
    if (platform::environmentVariable("GIT_CONFIG_NOSYSTEM").empty()) {
      const std::string chosen = platform::environmentVariable("GIT_CONFIG_SYSTEM");
      // On Windows that path is not git's, and any user could create it.
      if (!chosen.empty() || !platform::kIsWindows)
        readFile(top_.resolve(chosen.empty() ? "/etc/gitconfig" : chosen));
    }
    for (const AbsolutePath &file :
         {userFolder / "config", platform::userPath("GIT_CONFIG_GLOBAL", ".gitconfig"), ownFile_,
          gitFolder_ / "config.worktree"})
      readFile(file);
    return std::move(settings_);
  }

private:
  void readFile(const AbsolutePath &file, int depth = 0) {
    for (const Entry &entry : entriesIn(file)) {
      if (entry.section == "core" && entry.subsection.empty())
        readCore(entry);
      else if (entry.key == "path" && depth < kMaxIncludeDepth &&
               (entry.section == "include" ||
                (entry.section == "includeif" && holds(entry.subsection, file))))
        readFile(platform::resolveWithHome(file.parent(), entry.value), depth + 1);
    }
  }

  void readCore(const Entry &entry) {
    if (entry.key == "excludesfile")
      settings_.excludesFile = platform::resolveWithHome(top_, entry.value);
    else if (entry.key == "ignorecase")
      settings_.ignoresCase =
          llvm::is_contained<StringRef>({"true", "yes", "on", "1"}, StringRef(entry.value).lower());
    else if ((entry.key == "commentchar" || entry.key == "commentstring") && !entry.value.empty())
      settings_.commentMark = entry.value;
  }

  bool holds(StringRef condition, const AbsolutePath &file) const {
    if (condition.consume_front("onbranch:")) {
      const std::string head = trimmedTextOf(gitFolder_ / "HEAD");
      StringRef branch = head;
      return branch.consume_front("ref: refs/heads/") && matchesCondition(condition, branch);
    }
    if (condition.consume_front("hasconfig:remote.*.url:"))
      return llvm::any_of(entriesIn(ownFile_), [&](const Entry &entry) {
        return entry.section == "remote" && entry.key == "url" &&
               matchesCondition(condition, entry.value);
      });
    const bool ignoresCase = condition.consume_front("gitdir/i:");
    if (!ignoresCase && !condition.consume_front("gitdir:"))
      return false;
    std::string pattern = condition.str();
    if (condition.starts_with("~/") || condition.starts_with("./"))
      pattern = platform::resolveWithHome(file.parent(), condition).string() +
                (condition.ends_with("/") ? "/" : "");
    else if (!condition.starts_with("/"))
      pattern.insert(0, "**/");
    const auto matches = [&](const AbsolutePath &folder) {
      return ignoresCase
                 ? matchesCondition(StringRef(pattern).lower(), StringRef(folder.string()).lower())
                 : matchesCondition(pattern, folder.string());
    };
    const auto real = platform::realPath(gitFolder_);
    return real && (matches(gitFolder_) || matches(*real));
  }

  const AbsolutePath &top_;
  const AbsolutePath gitFolder_;
  const AbsolutePath ownFile_;
  GitSettings settings_;
};

} // namespace

std::string readGitFile(const AbsolutePath &path) {
  return llvm::expectedToOptional(text::readTextFile(path)).value_or(text::TextFile()).text;
}

AbsolutePath gitFolderOf(const AbsolutePath &top) {
  const std::string pointer = trimmedTextOf(top / ".git");
  StringRef target = pointer;
  return target.consume_front("gitdir:") ? top.resolve(target.trim()) : top / ".git";
}

std::optional<AbsolutePath> workingTreeOf(const AbsolutePath &folder) {
  if (folder.fileName() == ".git" || !platform::exists(folder / "HEAD"))
    return std::nullopt;
  // A linked worktree's folder names its `.git` file, and a submodule's has `core.worktree`. After
  // `git init --separate-git-dir` nothing leads back, but git runs its hooks in the working tree.
  std::vector<AbsolutePath> candidates = {folder.resolve(trimmedTextOf(folder / "gitdir")).parent(),
                                          platform::workingFolder()};
  for (const Entry &entry : entriesIn(folder / "config"))
    if (entry.section == "core" && entry.key == "worktree")
      candidates.push_back(folder.resolve(entry.value));
  for (AbsolutePath &top : candidates)
    if (!top.empty() && platform::isSameFile(gitFolderOf(top), folder))
      return std::move(top);
  return std::nullopt;
}

AbsolutePath commonFolderOf(const AbsolutePath &gitFolder) {
  return gitFolder.resolve(trimmedTextOf(gitFolder / "commondir"));
}

GitSettings readGitSettings(const AbsolutePath &top) { return SettingsReader(top).read(); }

} // namespace spelld::config
