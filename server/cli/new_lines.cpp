#include "server/cli/new_lines.h"

#include "server/project/git.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <algorithm>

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

llvm::Expected<std::string> findBase(const AbsolutePath &root, const std::string &revision) {
  auto base = firstLine(runGit(root, {"merge-base", "--end-of-options", revision, "HEAD"}));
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
      file_.newLines.push_back(nextLine_++);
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

} // namespace

llvm::Expected<std::vector<ChangedFile>> findChanges(const AbsolutePath &root,
                                                     const std::string &revision, bool staged) {
  if (!project::isGitInstalled())
    return llvm::createStringError("--diff and --staged need git, which is not on the PATH");
  llvm::Expected<std::string> base = findBase(root, revision);
  if (!base)
    return base.takeError();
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
  arguments.insert(arguments.end(), {*base, "--"});
  llvm::Expected<std::string> patch = runGit(root, arguments);
  if (!patch)
    return patch.takeError();
  std::vector<ChangedFile> files = parsePatch(root, *patch);
  if (staged)
    return files;

  auto untracked = runGit(root, {"ls-files", "--others", "--exclude-standard", "-z"});
  if (!untracked)
    return untracked.takeError();
  for (const llvm::StringRef name : llvm::split(*untracked, '\0'))
    if (!name.empty() && !name.ends_with("/")) // A folder here is another repository.
      files.push_back({root.resolve(name)});
  return files;
}

llvm::Expected<std::string> findBaseOfChanges(const AbsolutePath &root,
                                              const std::string &revision) {
  return findBase(root, revision);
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

void ChangedFile::keepNew(std::string_view text, std::vector<spell::Finding> &findings) const {
  if (newLines.empty())
    return;
  // Git's lines end in LF alone.
  size_t line = 1;
  size_t offset = 0;
  std::vector<spell::Finding> kept;
  for (spell::Finding &finding : findings) {
    line += llvm::count(text.substr(offset, finding.begin - offset), '\n');
    offset = finding.begin;
    if (std::ranges::binary_search(newLines, line))
      kept.push_back(std::move(finding));
  }
  findings = std::move(kept);
}

} // namespace spelld::cli
