#include "server/cli/recover_command.h"

#include "server/change/apply.h"
#include "server/cli/console.h"
#include "server/cli/printable.h"
#include "server/platform/environment.h"
#include "server/platform/file_system.h"

namespace spelld::cli {
namespace {

using platform::AbsolutePath;
using platform::shownPath;

void listSteps(const change::Journal &journal, Console &console) {
  for (const change::Journal::File &file : journal.files)
    console.out() << "edit " << printable(shownPath(file.path)) << '\n';
  for (const change::Move &move : journal.moves)
    console.out() << "rename " << printable(shownPath(move.from)) << " to "
                  << printable(shownPath(move.to)) << '\n';
}

} // namespace

std::optional<std::string> describeUnfinishedChange(const Selection &selection) {
  for (const std::string &typed : selection.paths) {
    const std::optional<AbsolutePath> journal =
        typed == "-" ? std::nullopt : change::findJournal(platform::resolveTypedPath(typed));
    if (!journal)
      continue;
    const bool isFoundFromHere = platform::workingFolder().isWithin(journal->parent());
    return "a change of several files was interrupted, so some may be old and some new. Run "
           "`spelld recover --finish` or `spelld recover --undo`" +
           (isFoundFromHere ? "" : " in " + shownPath(journal->parent()));
  }
  return std::nullopt;
}

ExitStatus run(const RecoverCommand &command, Console &console) {
  const AbsolutePath start = platform::resolveTypedPath(command.path);
  if (const auto status = platform::statusOf(start); !status) {
    console.error(command.path + ": " + status.error().message());
    return ExitStatus::Failed;
  }
  const std::optional<AbsolutePath> path = change::findJournal(start);
  if (!path) {
    console.note("No change is unfinished.");
    return ExitStatus::Clean;
  }
  llvm::Expected<change::Journal> journal = change::Journal::load(*path);
  if (!journal) {
    console.error(journal.takeError(), shownPath(*path));
    return ExitStatus::Failed;
  }
  if (!command.finish && !command.undo) {
    listSteps(*journal, console);
    console.note("This change was interrupted. Run this again with --finish or --undo.");
    return ExitStatus::Findings;
  }
  if (llvm::Error error = change::recover(*journal, command.finish ? change::Recovery::Finish
                                                                   : change::Recovery::Undo)) {
    console.error(std::move(error));
    console.note("Mend that and try again. To leave the files as they are, delete " +
                 shownPath(*path) + ".");
    return ExitStatus::Failed;
  }
  console.note(command.finish ? "Finished the change." : "Undid the change.");
  return ExitStatus::Clean;
}

} // namespace spelld::cli
