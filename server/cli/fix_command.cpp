#include "server/change/apply.h"
#include "server/cli/check_command.h"
#include "server/cli/fix_run.h"
#include "server/cli/interactive.h"
#include "server/cli/patch.h"
#include "server/cli/printable.h"
#include "server/cli/recover_command.h"
#include "server/cli/report.h"
#include "server/platform/environment.h"
#include "server/platform/file_system.h"

#include <llvm/ADT/StringExtras.h>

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

llvm::Error printPatch(const change::FileChange &file, llvm::raw_ostream &out) {
  auto before = text::encodeText(file.original.text, file.original.encoding);
  if (!before)
    return before.takeError();
  auto after = text::encodeText(applyEdits(file.original.text, file.edits), file.original.encoding);
  if (!after)
    return after.takeError();
  // Git does not patch through a link.
  const auto realPath = platform::realPath(file.path);
  if (!realPath)
    return llvm::errorCodeToError(realPath.error());

  const std::string patch = formatPatch(platform::shownPath(*realPath), *before, *after);
  if (!out.is_displayed()) {
    out << patch;
    return llvm::Error::success();
  }
  for (const llvm::StringRef line : llvm::split(llvm::StringRef(patch).drop_back(), '\n')) {
    if (line.starts_with("+") || line.starts_with("-"))
      out.changeColor(line.front() == '+' ? llvm::raw_ostream::GREEN : llvm::raw_ostream::RED);
    out << printableLine(line.rtrim('\r'));
    out.resetColor() << '\n';
  }
  return llvm::Error::success();
}

/// Standard output holds the patch alone, so what it leaves is listed on standard error.
ExitStatus previewFixes(const FixCommand &command, Console &console) {
  const std::unique_ptr<Report> left = Report::create(command.format, console.err());
  FixRun run = planFixRun(command, console);
  FixCount count;
  for (const change::Plan &plan : run.plans) {
    count.add(plan, run);
    for (const change::FileChange &file : plan.files)
      if (llvm::Error error = printPatch(file, console.out()))
        console.error(std::move(error), platform::shownPath(file.path));
  }
  console.out().flush();
  for (const project::CheckedFile &file : run.files)
    left->add(file);
  left->finish(console.errors());
  console.note("Would fix " + count.describe() + " and leave " +
               std::to_string(run.tally.findings - count.fixes) + ".");
  return run.tally.status();
}

/// A file with several names may already have got the same fixes under another one.
bool isAppliedAlready(const change::Plan &plan) {
  return llvm::all_of(plan.files, [](const change::FileChange &file) {
    const auto saved = llvm::expectedToOptional(text::readTextFile(file.path));
    return saved && saved->text == applyEdits(file.original.text, file.edits);
  });
}

ExitStatus applyFixes(const FixCommand &command, Console &console) {
  FixRun run = planFixRun(command, console);
  const Tally before = run.tally;
  FixCount count;
  for (const change::Plan &plan : run.plans) {
    llvm::Error error = change::applyPlan(plan, journalFolderOf(plan.files.front().path));
    if (!error)
      count.add(plan, run);
    else if (isAppliedAlready(plan))
      llvm::consumeError(std::move(error));
    else
      console.error(llvm::toString(std::move(error)));
  }
  std::string summary = "Fixed " + count.describe();
  Selection rest = command.selection;
  if (command.interactive && before.findings > 0)
    summary += " unseen, and " + std::to_string(askAboutFindings(rest, console)) + " as you chose";

  // A fix can lay bare another mistake, such as a repeated word, so only a new check knows what is
  // left.
  if (before.findings == 0)
    rest.paths.clear();
  const Tally left = reportSelection(rest, command.format, console.out(), console);
  summary += "; " + std::to_string(left.findings) + " left.";
  if (left.findings > 0 && !command.interactive)
    summary += " Review them with `spelld fix --interactive`.";
  if (before.filesChecked > 0 || console.errors().empty())
    console.note(summary);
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
  return command.dryRun ? previewFixes(command, console) : applyFixes(command, console);
}

} // namespace spelld::cli
