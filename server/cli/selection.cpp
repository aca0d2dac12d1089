#include "server/cli/selection.h"

#include "server/cli/changes.h"
#include "server/cli/paths.h"
#include "server/cli/progress_bar.h"
#include "server/platform/paths.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>

#include <map>

namespace spelld::cli {
namespace {

namespace fs = llvm::sys::fs;
using Target = project::CheckRequest::Target;

constexpr const char *kStandardInput = "-";

/// Turns the user's paths into the files and folders to check.
class TargetList {
public:
  TargetList(const Selection &selection, Console &console)
      : selection_(selection), console_(console) {
    std::map<std::string, std::vector<std::string>> pathsByRepository;
    for (const std::string &typed : selection.paths) {
      if (typed.empty())
        console.error("a path is empty");
      else if (selection.since || selection.staged)
        addToRepository(typed, pathsByRepository);
      else if (typed == kStandardInput)
        addStandardInput();
      else
        addSaved(absolutePath(typed));
    }
    for (const auto &[root, paths] : pathsByRepository)
      if (llvm::Error error = addChanges(root, paths))
        console.error(std::move(error));
  }

  std::vector<Target> takeTargets() { return std::move(targets_); }

  void keepSelected(project::CheckedFile &file) const {
    if (const auto change = changes_.find(file.path); change != changes_.end())
      change->second.keepNew(file.file.text, file.findings);
  }

private:
  void addSaved(const std::string &path) {
    const bool named = !selection_.forceExclude || !fs::is_regular_file(path);
    targets_.push_back({.path = path, .named = named});
  }

  void addStandardInput() {
    if (std::exchange(hasStandardInput_, true))
      return;
    const auto input = llvm::MemoryBuffer::getSTDIN();
    if (!input)
      return console_.error("standard input: " + input.getError().message());
    addContent(
        {.path = absolutePath(selection_.standardInputName), .named = !selection_.forceExclude},
        (*input)->getBuffer().str());
  }

  void addContent(Target target, std::string bytes) {
    llvm::Expected<platform::TextFile> content = platform::decodeText(std::move(bytes));
    if (content) {
      target.content = std::move(*content);
      targets_.push_back(std::move(target));
    } else if (target.named) {
      console_.error(content.takeError(), shownPath(target.path));
    } else {
      llvm::consumeError(content.takeError()); // It is no text, so a walk would skip it too.
    }
  }

  void addToRepository(const std::string &typed,
                       std::map<std::string, std::vector<std::string>> &pathsByRepository) {
    if (typed == kStandardInput)
      return console_.error("standard input cannot be combined with --diff or --staged");
    // Git knows a file by its real path alone.
    llvm::SmallString<0> real;
    if (const std::error_code error = fs::real_path(typed, real))
      return console_.error(typed + ": " + error.message() +
                            (selection_.since ? " (a revision is given as --diff=REV)" : ""));
    const std::string path(real);
    pathsByRepository[projectFolderOf(path)].push_back(path);
  }

  llvm::Error addChanges(const std::string &root, const std::vector<std::string> &paths) {
    auto files = findChanges(root, selection_.since.value_or("HEAD"), selection_.staged);
    if (!files)
      return files.takeError();
    std::erase_if(*files, [&](const ChangedFile &file) {
      return llvm::none_of(
          paths, [&](const std::string &path) { return platform::isWithin(file.path, path); });
    });
    auto contents = selection_.staged ? readStaged(root, *files) : std::vector<std::string>();
    if (!contents)
      return contents.takeError();
    for (auto [index, file] : llvm::enumerate(*files)) {
      Target target{.path = file.path,
                    .named = !selection_.forceExclude && llvm::is_contained(paths, file.path)};
      changes_.emplace(target.path, std::move(file));
      if (selection_.staged)
        addContent(std::move(target), std::move((*contents)[index]));
      else
        targets_.push_back(std::move(target));
    }
    return llvm::Error::success();
  }

  const Selection &selection_;
  Console &console_;
  std::vector<Target> targets_;
  std::map<std::string, ChangedFile> changes_;
  bool hasStandardInput_ = false;
};

project::CheckRequest requestFor(const Selection &selection, std::vector<Target> targets) {
  project::CheckRequest request;
  request.targets = std::move(targets);
  request.useProject = selection.useProject;
  request.useProjectWords = selection.useProjectWords;
  request.useBaseline = selection.useBaseline;
  request.strict = selection.strict;
  if (selection.baseline)
    request.baseline = absolutePath(*selection.baseline);
  return request;
}

void count(const project::CheckedFile &file, Tally &tally) {
  ++tally.filesWithFindings;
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

  // Files come sorted by absolute path, which is the user's order too unless some start with `..`.
  const bool comeInOrder =
      llvm::all_of(request.targets, [here = absolutePath(".")](const Target &target) {
        return platform::isWithin(target.path, here);
      });
  std::map<std::string, project::CheckedFile> held;
  Tally tally;
  project::CheckOutcome outcome = project::checkPaths(request, [&](project::CheckedFile file) {
    targets.keepSelected(file);
    if (file.findings.empty())
      return;
    progress.close();
    count(file, tally);
    if (comeInOrder)
      visit(std::move(file));
    else
      held.emplace(shownPath(file.path), std::move(file));
  });
  progress.close();
  for (auto &[path, file] : held)
    visit(std::move(file));

  printProblems(std::move(outcome.problems), console);
  for (const project::PathError &error : outcome.errors)
    console.error(shownPath(error.path) + ": " + error.cause);
  tally.filesChecked = outcome.filesChecked;
  return tally;
}

void printProblems(std::vector<config::ConfigProblem> problems, Console &console) {
  for (config::ConfigProblem &problem : problems) {
    if (!problem.path.empty())
      problem.path = shownPath(problem.path);
    if (problem.fatal)
      console.error(problem.describe());
    else
      console.warning(problem.describe());
  }
}

std::string projectFolderOf(const std::string &path) {
  if (std::optional<std::string> root = config::findProjectRoot(path))
    return *root;
  return fs::is_directory(path) ? path : llvm::sys::path::parent_path(path).str();
}

} // namespace spelld::cli
