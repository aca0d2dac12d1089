#include "server/cli/check_command.h"
#include "server/cli/fix_by_plan.h"
#include "server/cli/fix_run.h"
#include "server/cli/interactive.h"
#include "server/cli/preview.h"
#include "server/cli/recover_command.h"
#include "server/cli/report.h"

#include <llvm/ADT/STLExtras.h>

namespace spelld::cli {
namespace {

/// How many findings were mended, and in how many files.
struct FixCount {
  size_t fixes = 0;
  size_t files = 0;

  void add(const change::Plan &plan, FixRun &run) {
    for (const change::FileChange &file : plan.files)
      fixes += run.mended[file.path];
    files += plan.files.size();
  }
  std::string describe() const {
    return counted(fixes, "finding") + " in " + counted(files, "file");
  }
};

/// Standard output holds the patch alone, so what it leaves is listed on standard error.
ExitStatus previewFixes(const FixCommand &command, Console &console) {
  const std::unique_ptr<Report> left = Report::create(command.format, console.err());
  FixRun run = planFixRun(command, console);
  FixCount count;
  ChangedTexts changed;
  for (const change::Plan &plan : run.plans) {
    count.add(plan, run);
    changed.add(plan);
  }
  printPatch(changed, console);
  for (const project::CheckedFile &file : run.files)
    left->add(file);
  left->finish(console.errors());
  noteLongLines(changed, console);
  console.note("Would fix " + count.describe() + " and leave " +
               std::to_string(run.tally.findings - count.fixes) + ".");
  return run.tally.status();
}

ExitStatus applyFixes(const FixCommand &command, Console &console) {
  FixRun run = planFixRun(command, console);
  const Tally before = run.tally;
  Selection rest = command.selection;
  FixCount count;
  ChangedTexts changed;
  for (const change::Plan &plan : run.plans) {
    llvm::Error error = applyAndFollow(plan, plan.files.front().path, rest, changed);
    if (!error)
      count.add(plan, run);
    else if (isAppliedAlready(plan))
      llvm::consumeError(std::move(error));
    else
      console.error(llvm::toString(std::move(error)));
  }
  std::string summary = "Fixed " + count.describe();
  if (command.interactive && before.findings > 0)
    summary += " unseen, and " + std::to_string(askAboutFindings(rest, changed, console)) +
               " as you chose";

  // A fix can lay bare another mistake, such as a repeated word, so only a new check knows what is
  // left.
  if (before.findings == 0)
    rest.paths.clear();
  const Tally left = reportSelection(rest, command.format, console.out(), console);
  summary += "; " + std::to_string(left.findings) + " left.";
  if (left.findings > 0 && !command.interactive)
    summary += " Review them with `spelld fix --interactive`.";
  noteLongLines(changed, console);
  if (before.filesChecked > 0 || console.errors().empty())
    console.note(summary);
  left.overview.note(console);
  return left.status();
}

} // namespace

ExitStatus run(const FixCommand &command, Console &console) {
  if (llvm::is_contained(command.selection.paths, "-")) {
    console.error("standard input cannot be fixed; name a file or a folder");
    return ExitStatus::Failed;
  }
  if (const std::optional<std::string> unfinished = describeUnfinishedChange(command.selection)) {
    console.error(*unfinished);
    return ExitStatus::Failed;
  }
  if (command.plan)
    return fixByPlan(command, console);
  return command.dryRun ? previewFixes(command, console) : applyFixes(command, console);
}

} // namespace spelld::cli
