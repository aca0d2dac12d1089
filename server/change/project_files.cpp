#include "server/change/project_files.h"

#include "server/change/journal.h"
#include "server/change/language_kind.h"
#include "server/platform/file_replacement.h"
#include "server/platform/file_system.h"
#include "server/project/git.h"
#include "server/project/walk.h"

#include <llvm/ADT/StringExtras.h>

#include <algorithm>

namespace spelld::change {
namespace {

using llvm::StringRef;

/// A repository's settings can name a program for git to run when it reads the index. An editor may
/// have opened a repository that its user does not trust.
llvm::Expected<std::string> askGit(const AbsolutePath &folder, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"-c", "core.fsmonitor=false"});
  return project::runGit(folder, arguments);
}

/// In a linked worktree or a submodule, `.git` is a file.
bool tracksFiles(const AbsolutePath &folder) {
  return platform::exists(folder / ".git/index") || platform::isRegularFile(folder / ".git");
}

void sortUnique(std::vector<AbsolutePath> &paths) {
  std::ranges::sort(paths);
  paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
}

/// Adds what the walk has passed over, because an ignore rule matches it or it is not on the disk.
void addTrackedFiles(const AbsolutePath &folder, ProjectFiles &project) {
  llvm::Expected<std::string> list =
      askGit(folder, {"ls-files", "-z", "-t", "--recurse-submodules"});
  if (!list) {
    project.unlisted.push_back(
        {folder / ".git", "git cannot list its files: " + llvm::toString(list.takeError())});
    return;
  }
  const std::vector<AbsolutePath> walked = project.files;
  for (const StringRef entry : llvm::split(*list, '\0')) {
    // A letter and a space come before the path. `S` marks what a sparse checkout leaves out.
    const AbsolutePath path = folder.resolve(entry.substr(2));
    if (entry.empty() || std::ranges::binary_search(walked, path) ||
        std::ranges::binary_search(walked, platform::withStoredCase(path)))
      continue;
    const auto status = platform::linkStatusOf(path);
    if (!status && entry.front() == 'S')
      project.notCheckedOut.push_back(path);
    else if (status && status->type == platform::FileType::Regular)
      project.files.push_back(path);
    else if (status && status->type == platform::FileType::Link)
      project.links.push_back(path);
  }
}

/// The next build replaces it, so an old name in it does not matter.
bool isCompilerOutput(const AbsolutePath &path, std::string_view head) {
  return head.starts_with("\177ELF") ||
         (isBinary(head) &&
          isListed(path.extension(), ".o .obj .a .lib .pyc .class .gch .pch .rlib .rmeta .idx"));
}

} // namespace

ProjectFiles listProjectFiles(const AbsolutePath &folder) {
  ProjectFiles project;
  project::Listing listing = project::listAllFiles(folder);
  project.links = std::move(listing.links);
  for (const project::PathError &error : listing.errors)
    project.unlisted.push_back({error.path, error.cause});
  for (project::FileEntry &entry : listing.files)
    if (entry.path.fileName() != kJournalName &&
        !entry.path.fileName().ends_with(platform::kUnfinishedSuffix))
      project.files.push_back(std::move(entry.path));
  sortUnique(project.files);
  if (tracksFiles(folder))
    addTrackedFiles(folder, project);
  for (auto *paths : {&project.files, &project.links, &project.notCheckedOut})
    sortUnique(*paths);
  return project;
}

std::vector<UnreadPath>
readFiles(const std::vector<AbsolutePath> &files,
          llvm::function_ref<void(const AbsolutePath &, text::TextFile)> visit) {
  std::vector<UnreadPath> unread;
  for (const AbsolutePath &path : files) {
    auto file = text::readTextFileUnless(
        path, [&](std::string_view head) { return isCompilerOutput(path, head); });
    if (!file)
      unread.push_back({path, llvm::toString(file.takeError())});
    else if (*file)
      visit(path, std::move(**file));
  }
  return unread;
}

bool isBinary(std::string_view text) {
  // Git looks as far.
  constexpr size_t kHeadBytes = 8000;
  return text.substr(0, kHeadBytes).find('\0') != std::string_view::npos;
}

llvm::Expected<std::vector<AbsolutePath>> searchNotCheckedOut(const AbsolutePath &folder,
                                                              const ProjectFiles &project,
                                                              std::string_view word) {
  std::vector<AbsolutePath> found;
  if (project.notCheckedOut.empty())
    return found;
  if (llvm::expectedToOptional(
          askGit(folder, {"config", "--get-regexp", "^remote\\..*\\.promisor$|\\.partialclone$"})))
    return llvm::createStringError("this partial clone may lack their content");
  llvm::Expected<std::string> list = askGit(folder, {"grep", "--cached", "--no-color", "-z", "-l",
                                                     "-i", "-w", "-F", "-e", std::string(word)});
  if (!list) {
    // Git fails without a word if nothing matches.
    const std::string complaint = llvm::toString(list.takeError());
    if (complaint.empty())
      return found;
    return llvm::createStringError(complaint);
  }
  for (const StringRef name : llvm::split(*list, '\0'))
    if (std::ranges::binary_search(project.notCheckedOut, folder.resolve(name)))
      found.push_back(folder.resolve(name));
  return found;
}

} // namespace spelld::change
