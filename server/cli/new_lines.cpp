#include "server/cli/new_lines.h"

#include "server/config/git_settings.h"
#include "server/project/git.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>

#include <algorithm>
#include <map>

namespace spelld::cli {
namespace {

using platform::AbsolutePath;
using project::runGit;

constexpr const char *kLinkMode = " 120000";

llvm::Expected<std::string> firstLine(llvm::Expected<std::string> output) {
  if (!output)
    return output;
  return llvm::StringRef(*output).split('\n').first.str();
}

/// The commits that are being merged into HEAD, if a merge is under way.
std::vector<std::string> mergeHeadsOf(const AbsolutePath &root) {
  const std::string text = config::readGitFile(config::gitFolderOf(root) / "MERGE_HEAD");
  llvm::SmallVector<llvm::StringRef> commits;
  llvm::SplitString(text, commits);
  return {commits.begin(), commits.end()};
}

llvm::Expected<std::string> findBase(const AbsolutePath &root, const std::string &revision,
                                     llvm::ArrayRef<std::string> mergeHeads = {}) {
  // Given several commits, git looks for the base of the first and of a merge of the rest.
  std::vector<std::string> arguments = {"merge-base", "--end-of-options", revision, "HEAD"};
  llvm::append_range(arguments, mergeHeads);
  auto base = firstLine(runGit(root, arguments));
  if (base)
    return base;
  const std::string complaint = llvm::toString(base.takeError());

  auto shallow = firstLine(runGit(root, {"rev-parse", "--is-shallow-repository"}));
  if (!shallow)
    return shallow;
  // Before a branch's first commit, everything is new: compare with the empty tree.
  if (revision == "HEAD")
    return firstLine(runGit(root, {"hash-object", "-t", "tree", "--stdin"}));

  std::string message = "cannot find the merge base of '" + revision + "' and HEAD";
  if (!complaint.empty())
    message += ": " + complaint;
  if (*shallow == "true")
    message += "; this clone is shallow, so fetch its history (`git fetch --unshallow`, or "
               "`fetch-depth: 0` in GitHub Actions)";
  return llvm::createStringError(message);
}

/// Reads one file's part of a patch, line by line.
class FilePatch {
public:
  void read(llvm::StringRef line) {
    if (line.consume_front("@@ "))
      inHunk_ = !line.split('+').second.consumeInteger(10, nextLine_);
    else if (!inHunk_)
      readHeader(line);
    else if (line.starts_with("+"))
      file_.newLines.push_back({nextLine_++, line.drop_front().str()});
    else if (line.empty() || line.starts_with(" ")) // `GIT_DIFF_OPTS` can add context lines.
      ++nextLine_;
  }

  void appendTo(std::vector<ChangedFile> &files, const AbsolutePath &root) && {
    if (isLink_ || file_.newLines.empty())
      return;
    file_.path = root.resolve(relativePath_);
    files.push_back(std::move(file_));
  }

private:
  void readHeader(llvm::StringRef line) {
    if (line.consume_front("+++ "))
      relativePath_ = project::unquotePatchPath(line);
    if (line.starts_with("index ") || line.starts_with("new file mode "))
      isLink_ |= line.ends_with(kLinkMode);
    if (line.starts_with("index "))
      file_.object = line.split("..").second.split(' ').first;
  }

  ChangedFile file_;
  std::string relativePath_;
  bool isLink_ = false;
  bool inHunk_ = false;
  size_t nextLine_ = 0;
};

std::vector<ChangedFile> parsePatch(const AbsolutePath &root, llvm::StringRef patch) {
  std::vector<ChangedFile> files;
  FilePatch current;
  for (const llvm::StringRef line : llvm::split(patch, '\n')) {
    if (line.starts_with("diff --git "))
      std::exchange(current, {}).appendTo(files, root);
    else
      current.read(line);
  }
  std::move(current).appendTo(files, root);
  return files;
}

llvm::Expected<std::vector<ChangedFile>> diffAgainst(const AbsolutePath &root,
                                                     const std::string &base, bool staged) {
  // The diff covers the whole repository. Limited to the user's paths, it would miss that a file
  // was only moved there, and count all its lines as new.
  std::vector<std::string> arguments = {"diff-index",           "--patch",
                                        "--unified=0",          "--no-prefix",
                                        "--full-index",         "--find-renames",
                                        "--relative",           "--text",
                                        "--ignore-cr-at-eol",   "--ignore-submodules",
                                        "--irreversible-delete"};
  if (staged)
    arguments.emplace_back("--cached");
  arguments.insert(arguments.end(), {base, "--"});
  llvm::Expected<std::string> patch = runGit(root, arguments);
  if (!patch)
    return patch.takeError();
  return parsePatch(root, *patch);
}

/// Keeps the lines that `others` has as new too.
void intersect(std::vector<ChangedFile> &files, const std::vector<ChangedFile> &others) {
  std::map<AbsolutePath, const ChangedFile *> byPath;
  for (const ChangedFile &other : others)
    byPath[other.path] = &other;
  for (ChangedFile &file : files) {
    const ChangedFile *other = byPath[file.path];
    std::erase_if(file.newLines, [&](const NewLine &line) {
      return !other ||
             !std::ranges::binary_search(other->newLines, line.number, {}, &NewLine::number);
    });
  }
  std::erase_if(files, [](const ChangedFile &file) { return file.newLines.empty(); });
}

} // namespace

llvm::Expected<std::vector<ChangedFile>> findChanges(const AbsolutePath &root,
                                                     const std::string &revision, bool staged) {
  if (!project::isGitInstalled())
    return llvm::createStringError("--diff and --staged need git, which is not on the PATH");
  const std::vector<std::string> mergeHeads = mergeHeadsOf(root);
  llvm::Expected<std::string> base = findBase(root, revision, mergeHeads);
  if (!base)
    return base.takeError();
  auto files = diffAgainst(root, *base, staged);
  if (!files)
    return files;
  for (const std::string &commit : revision == "HEAD" ? mergeHeads : std::vector<std::string>()) {
    auto others = diffAgainst(root, commit, staged);
    if (!others)
      return others;
    intersect(*files, *others);
  }
  if (staged)
    return files;

  auto untracked = runGit(root, {"ls-files", "--others", "--exclude-standard", "-z"});
  if (!untracked)
    return untracked.takeError();
  for (const llvm::StringRef name : llvm::split(*untracked, '\0'))
    if (!name.empty() && !name.ends_with("/")) // A folder here is another repository.
      files->push_back({root.resolve(name)});
  return files;
}

llvm::Expected<std::string> findBaseOfChanges(const AbsolutePath &root,
                                              const std::string &revision) {
  return findBase(root, revision);
}

llvm::Expected<bool> areAllStaged(const AbsolutePath &root,
                                  const std::vector<AbsolutePath> &paths) {
  llvm::Expected<std::string> base = findBase(root, "HEAD");
  if (!base)
    return base.takeError();
  auto names =
      runGit(root, {"diff-index", "--cached", "--relative", "--name-only", "-z", *base, "--"});
  if (!names)
    return names.takeError();
  llvm::StringSet<> staged;
  for (const llvm::StringRef name : llvm::split(*names, '\0'))
    staged.insert(name);
  return llvm::all_of(paths, [&](const AbsolutePath &path) {
    return !path.isUnder(root) || staged.contains(path.relativeTo(root));
  });
}

llvm::Expected<std::vector<std::string>> readStaged(const AbsolutePath &root,
                                                    const std::vector<ChangedFile> &files) {
  std::string objects;
  for (const ChangedFile &file : files)
    objects += file.object + "\n";
  auto output = runGit(root, {"cat-file", "--batch=%(objectsize)"}, objects);
  if (!output)
    return output.takeError();

  std::vector<std::string> contents;
  llvm::StringRef rest = *output;
  for (const ChangedFile &file : files) {
    const auto [header, body] = rest.split('\n');
    size_t size = 0;
    if (header.getAsInteger(10, size))
      return llvm::createStringError("git lacks the staged content of " + file.path.string());
    contents.push_back(body.take_front(size).str());
    rest = body.substr(size + 1);
  }
  return contents;
}

} // namespace spelld::cli
