#include "server/cli/selection.h"

#include "server/cli/new_lines.h"
#include "server/cli/new_paths.h"
#include "server/cli/progress_bar.h"
#include "server/platform/environment.h"
#include "server/platform/file_system.h"
#include "server/platform/standard_streams.h"

#include <llvm/ADT/STLExtras.h>

#include <map>
#include <set>

namespace spelld::cli {
namespace {

using platform::AbsolutePath;
using Target = project::CheckRequest::Target;

constexpr const char *kStandardInput = "-";

/// Turns the user's paths into the files and folders to check.
class TargetList {
public:
  TargetList(const Selection &selection, Console &console)
      : selection_(selection), console_(console) {
    std::map<AbsolutePath, std::vector<AbsolutePath>> pathsByRepository;
    for (const std::string &typed : selection.paths) {
      if (typed.empty())
        console.error("a path is empty");
      else if (selection.since || selection.staged)
        addToRepository(typed, pathsByRepository);
      else if (typed == kStandardInput)
        addStandardInput();
      else
        addSaved(config::followLinkIntoProject(platform::resolveTypedPath(typed)));
    }
    for (const auto &[root, paths] : pathsByRepository)
      if (llvm::Error error = addChanges(root, paths))
        console.error(std::move(error));
  }

  std::vector<Target> takeTargets() { return std::move(targets_); }

  void keepSelected(project::CheckedFile &file) const {
    const auto change = changes_.find(file.path);
    if (change == changes_.end() && !movedFiles_.contains(file.path))
      return;
    // The findings in paths come first, and only new paths were checked.
    const auto firstInText = llvm::find_if(file.findings, [](const spell::Finding &finding) {
      return finding.context != spell::Context::Path;
    });
    std::vector<spell::Finding> inText(firstInText, file.findings.end());
    file.findings.erase(firstInText, file.findings.end());
    if (change == changes_.end())
      return;
    change->second.keepNew(file.file.text, inText);
    llvm::append_range(file.findings, inText);
  }

private:
  void addSaved(const AbsolutePath &path) {
    const bool named = !selection_.forceExclude || !platform::isRegularFile(path);
    targets_.push_back({.path = path, .named = named});
  }

  void addStandardInput() {
    if (std::exchange(hasStandardInput_, true))
      return;
    platform::Result<std::string> input = platform::readStandardInput(text::kMaxFileSize);
    if (!input && input.error() == std::errc::file_too_large)
      return console_.error(text::tooLargeError(), "standard input");
    if (!input)
      return console_.error("standard input: " + input.error().message());
    addContent({.path = config::followLinkIntoProject(
                    platform::resolveTypedPath(selection_.standardInputName)),
                .named = !selection_.forceExclude,
                .namesToCheck = 0},
               std::move(*input));
  }

  void addContent(Target target, std::string bytes) {
    llvm::Expected<text::TextFile> content = text::decodeText(std::move(bytes));
    if (content) {
      target.content = std::move(*content);
      targets_.push_back(std::move(target));
    } else if (target.named) {
      console_.error(content.takeError(), platform::shownPath(target.path));
    } else {
      llvm::consumeError(content.takeError()); // In a folder, it would be skipped too.
    }
  }

  void addToRepository(const std::string &typed,
                       std::map<AbsolutePath, std::vector<AbsolutePath>> &pathsByRepository) {
    if (typed == kStandardInput)
      return console_.error("standard input cannot be combined with --diff or --staged");
    // Git lists a file under its real path, not under a link to it.
    const auto path = platform::realPath(platform::resolveTypedPath(typed));
    if (!path)
      return console_.error(typed + ": " + path.error().message() +
                            (selection_.since ? " (a revision is given as --diff=REV)" : ""));
    pathsByRepository[projectFolderOf(*path)].push_back(*path);
  }

  /// Outside a commit, as with `--all-files`, pre-commit names files that are not staged. To look
  /// at staged lines then would pass without checking anything.
  llvm::Expected<bool> wantsWholeFiles(const AbsolutePath &root,
                                       const std::vector<AbsolutePath> &paths) const {
    // Git sets the second variable for the hooks of a commit.
    if (!selection_.staged || selection_.since ||
        platform::environmentVariable("PRE_COMMIT").empty() ||
        !platform::environmentVariable("GIT_INDEX_FILE").empty() ||
        llvm::any_of(paths, platform::isFolder))
      return false;
    llvm::Expected<bool> staged = areAllStaged(root, paths);
    if (!staged)
      return staged;
    return !*staged;
  }

  llvm::Error addChanges(const AbsolutePath &root, const std::vector<AbsolutePath> &paths) {
    llvm::Expected<bool> wholeFiles = wantsWholeFiles(root, paths);
    if (!wholeFiles)
      return wholeFiles.takeError();
    if (*wholeFiles) {
      for (const AbsolutePath &path : paths)
        addSaved(path);
      return llvm::Error::success();
    }
    auto files = findChanges(root, selection_.since.value_or("HEAD"), selection_.staged);
    if (!files)
      return files.takeError();
    const std::set<AbsolutePath> wanted(paths.begin(), paths.end());
    std::erase_if(*files, [&](const ChangedFile &file) {
      // Git keeps the case that a name had when it was added.
      AbsolutePath path = platform::withStoredCase(file.path);
      while (!path.empty() && !wanted.contains(path))
        path = path.parent();
      return path.empty();
    });
    auto contents = selection_.staged ? readStaged(root, *files) : std::vector<std::string>();
    if (!contents)
      return contents.takeError();
    auto base = findBaseOfChanges(root, selection_.since.value_or("HEAD"));
    if (!base)
      return base.takeError();
    auto newPaths = findNewPaths(root, *base, selection_.staged);
    if (!newPaths)
      return newPaths.takeError();
    for (auto [index, file] : llvm::enumerate(*files)) {
      Target target{.path = file.path,
                    .named = !selection_.forceExclude && wanted.contains(file.path)};
      std::ranges::transform(file.newLines, std::back_inserter(target.newLines.emplace()),
                             &NewLine::number);
      const auto newPath = newPaths->find(file.path);
      target.namesToCheck = newPath == newPaths->end() ? 0 : newPath->second;
      changes_.emplace(target.path, std::move(file));
      if (selection_.staged)
        addContent(std::move(target), std::move((*contents)[index]));
      else
        targets_.push_back(std::move(target));
    }
    for (const auto &[path, names] : *newPaths)
      addIfOnlyMoved(path, names, paths);
    return llvm::Error::success();
  }

  void addIfOnlyMoved(const AbsolutePath &path, size_t newNames,
                      const std::vector<AbsolutePath> &selected) {
    if (changes_.contains(path) || !platform::isRegularFile(path) ||
        llvm::none_of(selected, [&](const AbsolutePath &other) { return path.isWithin(other); }))
      return;
    movedFiles_.insert(path);
    targets_.push_back({.path = path, .named = false, .namesToCheck = newNames});
  }

  const Selection &selection_;
  Console &console_;
  std::vector<Target> targets_;
  std::map<AbsolutePath, ChangedFile> changes_;
  /// The files whose paths are new, and none of whose lines.
  std::set<AbsolutePath> movedFiles_;
  bool hasStandardInput_ = false;
};

project::CheckRequest requestFor(const Selection &selection, std::vector<Target> targets) {
  project::CheckRequest request;
  request.targets = std::move(targets);
  request.useProject = selection.useProject;
  request.useProjectWords = selection.useProjectWords;
  request.useDirectives = selection.useDirectives;
  request.useBaseline = selection.useBaseline;
  request.strict = selection.strict;
  request.onlyRules = selection.filter.rules;
  if (selection.baseline)
    request.baseline = platform::resolveTypedPath(*selection.baseline);
  return request;
}

void count(const project::CheckedFile &file, spell::Severity failOn, Tally &tally) {
  tally.failing += llvm::count_if(file.findings, [&](const spell::Finding &finding) {
    return file.settings->severityOf(finding) <= failOn;
  });
  ++tally.filesWithFindings;
  tally.overview.add(file);
  tally.findings += file.findings.size();
  tally.safeFixes += llvm::count_if(file.findings, std::mem_fn(&spell::Finding::hasSafeFix));
}

} // namespace

Tally checkSelection(const Selection &selection, Console &console,
                     llvm::function_ref<void(project::CheckedFile)> visit) {
  TargetList targets(selection, console);
  project::CheckRequest request = requestFor(selection, targets.takeTargets());
  ProgressBar progress(console);
  request.progress = [&](size_t done, size_t total) {
    progress.update(done, total);
    return true;
  };

  // Files come sorted by absolute path. That is also the order of the paths that the user sees,
  // unless some of those start with `..`; then the files are held back and sorted again.
  const bool comeInOrder = llvm::all_of(request.targets, [](const Target &target) {
    return target.path.isWithin(platform::workingFolder());
  });
  std::map<std::string, project::CheckedFile> held;
  Tally tally;
  project::CheckOutcome outcome = project::checkPaths(request, [&](project::CheckedFile file) {
    targets.keepSelected(file);
    std::erase_if(file.findings,
                  [&](const spell::Finding &finding) { return !selection.filter.passes(finding); });
    if (file.findings.empty())
      return;
    progress.close();
    count(file, selection.failOn, tally);
    if (comeInOrder)
      visit(std::move(file));
    else
      held.emplace(platform::shownPath(file.path), std::move(file));
  });
  progress.close();
  for (auto &[path, file] : held)
    visit(std::move(file));

  printProblems(outcome.problems, console);
  for (const project::PathError &error : outcome.errors)
    console.error(platform::shownPath(error.path) + ": " + error.cause);
  tally.filesChecked = outcome.filesChecked;
  return tally;
}

void printProblems(const std::vector<config::ConfigProblem> &problems, Console &console) {
  for (const config::ConfigProblem &problem : problems) {
    // The description starts with the absolute path.
    std::string description = problem.describe();
    if (!problem.path.empty())
      description.replace(0, problem.path.string().size(), platform::shownPath(problem.path));
    if (problem.fatal)
      console.error(description);
    else
      console.warning(description);
  }
}

std::vector<AbsolutePath> resolvedPaths(const Selection &selection) {
  std::vector<AbsolutePath> paths;
  paths.reserve(selection.paths.size());
  for (const std::string &typed : selection.paths)
    paths.push_back(platform::resolveTypedPath(typed));
  return paths;
}

AbsolutePath projectFolderOf(const AbsolutePath &path) {
  return config::findProjectRoot(path).value_or(platform::isFolder(path) ? path : path.parent());
}

} // namespace spelld::cli
