#include "server/cli/fix_run.h"

#include "server/change/apply.h"
#include "server/config/project_root.h"
#include "server/platform/environment.h"

#include <algorithm>
#include <iterator>

namespace spelld::cli {
namespace {

using platform::AbsolutePath;

/// Where the journal goes when a change to this file takes in others.
AbsolutePath journalFolderOf(const AbsolutePath &file) {
  const AbsolutePath &here = platform::workingFolder();
  return config::findProjectRoot(file).value_or(file.isUnder(here) ? here : file.parent());
}

} // namespace

FixRun planFixRun(const FixCommand &command, Console &console) {
  FixRun run;
  run.tally = checkSelection(command.selection, console, [&](project::CheckedFile file) {
    run.files.push_back(std::move(file));
  });
  // With `--interactive`, the user means to be asked about the likely findings.
  const bool takesLikely = !command.interactive &&
                           command.selection.filter.confidences.contains(spell::Confidence::Likely);
  std::map<AbsolutePath, std::vector<project::CheckedFile *>> byRoot;
  const auto isFixedOrExplained = [](const spell::Finding &finding) {
    return finding.fixableUnseen || finding.confidence == spell::Confidence::Certain;
  };
  for (project::CheckedFile &file : run.files)
    if (takesLikely || std::ranges::any_of(file.findings, isFixedOrExplained))
      byRoot[config::findProjectRoot(file.path).value_or(AbsolutePath())].push_back(&file);

  for (const auto &[root, checked] : byRoot) {
    config::Configuration configuration(root);
    change::FixScope scope = fixScopeOf(configuration, command.selection);
    scope.fixesStrings = command.strings;
    scope.takesLikelySuggestions = takesLikely;
    std::vector<change::FileToFix> files;
    for (const project::CheckedFile *file : checked)
      files.push_back(fileToFix(*file));
    const size_t together = command.selection.useProject ? files.size() : 1;
    for (size_t first = 0; first < files.size(); first += together)
      std::ranges::move(change::planSafeFixes(std::span(files).subspan(first, together), scope),
                        std::back_inserter(run.plans));
    for (const auto &[before, after] : llvm::zip_equal(checked, files)) {
      run.mended[before->path] = before->findings.size() - after.findings.size();
      before->findings = std::move(after.findings);
    }
  }
  return run;
}

change::FixScope fixScopeOf(config::Configuration &configuration, const Selection &selection) {
  change::FixScope scope{&configuration};
  if (!selection.useProject)
    return scope;
  if (!configuration.root().empty())
    scope.searched = {configuration.root()};
  else
    scope.searched = resolvedPaths(selection);
  return scope;
}

llvm::Error applyAndFollow(const change::Plan &plan, const AbsolutePath &origin,
                           Selection &selection, ChangedTexts &changed) {
  // Paths are resolved first, while they all exist.
  const std::vector<AbsolutePath> selected =
      plan.moves.empty() ? std::vector<AbsolutePath>() : resolvedPaths(selection);
  if (llvm::Error error = change::applyPlan(plan, journalFolderOf(origin)))
    return error;
  changed.add(plan);
  for (const auto [index, path] : llvm::enumerate(selected))
    if (const AbsolutePath moved = change::pathAfter(plan.moves, path); moved != path)
      selection.paths[index] = moved.string();
  return llvm::Error::success();
}

bool isAppliedAlready(const change::Plan &plan) {
  return llvm::all_of(plan.files, [](const change::FileChange &file) {
    const auto saved = llvm::expectedToOptional(text::readTextFile(file.path));
    return saved && saved->text == applyEdits(file.original.text, file.edits);
  });
}

change::FileToFix fileToFix(project::CheckedFile file) {
  const spell::Language &language = spell::languageOf(file.path.string(), file.file.text);
  return {std::move(file.path), "", std::move(file.file), &language, std::move(file.findings)};
}

} // namespace spelld::cli
