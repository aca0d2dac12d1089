#include "server/change/apply.h"

#include "server/platform/environment.h"
#include "server/platform/file_replacement.h"
#include "server/platform/file_system.h"
#include "server/platform/this_process.h"
#include "server/project/git.h"
#include "support/assert.h"

#include <llvm/ADT/STLExtras.h>

#include <set>
#include <tuple>

namespace spelld::change {
namespace {

llvm::Error errorAt(const AbsolutePath &path, const std::string &cause) {
  return llvm::createStringError(platform::shownPath(path) + ": " + cause);
}

llvm::Error errorAt(const AbsolutePath &path, llvm::Error error) {
  return error ? errorAt(path, llvm::toString(std::move(error))) : llvm::Error::success();
}

llvm::Error rewrite(const FileChange &file) {
  return errorAt(file.path, text::rewriteTextFile(file.path, file.original,
                                                  applyEdits(file.original.text, file.edits)));
}

bool isTracked(const AbsolutePath &path) {
  const std::optional<std::string> listed = llvm::expectedToOptional(project::runGit(
      path.parent(), {"--literal-pathspecs", "ls-files", "--", std::string(path.fileName())}));
  return listed && !listed->empty();
}

llvm::Error move(const AbsolutePath &from, const AbsolutePath &to) {
  // `git mv` would put `from` inside a folder of that name.
  if (platform::isTakenByAnother(to, from))
    return errorAt(to, "it exists already");
  if (!isTracked(from))
    return errorAt(from, llvm::errorCodeToError(platform::renameWithoutReplacing(from, to)));
  // It would do so too where the system ignores case, and the names differ in nothing else.
  if (platform::isFolder(to)) {
    const AbsolutePath stop = stopoverFor({from, to});
    llvm::Error error = move(from, stop);
    return error ? std::move(error) : move(stop, to);
  }
  llvm::Expected<std::string> output = project::runGit(
      from.parent(), {"mv", "--", std::string(from.fileName()), to.seenFrom(from.parent())});
  return output ? llvm::Error::success()
                : errorAt(from, "git mv failed: " + llvm::toString(output.takeError()));
}

/// In the order in which they were made. A later move may have renamed a folder above an earlier
/// one.
std::vector<Move> movesDone(const std::vector<Move> &moves) {
  std::vector<Move> done;
  for (const Move &move : llvm::reverse(moves))
    if (!platform::existsAsSpelled(pathAfter(done, move.from)) &&
        platform::existsAsSpelled(pathAfter(done, move.to)))
      done.insert(done.begin(), move);
  return done;
}

/// The edits that the files still need, wherever they now are.
llvm::Expected<std::vector<FileChange>> editsLeft(const Journal &journal, Recovery recovery,
                                                  const std::vector<Move> &done) {
  std::vector<FileChange> changes;
  for (const Journal::File &file : journal.files) {
    const AbsolutePath path = pathAfter(done, file.path);
    llvm::Expected<text::TextFile> saved = text::readTextFile(path);
    if (!saved)
      return errorAt(path, saved.takeError());
    const Journal::Version &wanted = recovery == Recovery::Finish ? file.after : file.before;
    const Journal::Version &other = recovery == Recovery::Finish ? file.before : file.after;
    if (other.matches(saved->text))
      changes.push_back({path, {}, std::move(*saved), other.edits});
    else if (!wanted.matches(saved->text))
      return errorAt(path, "the file has been edited since the change was interrupted");
  }
  return changes;
}

llvm::Error moveWhatIsLeft(const Journal &journal, Recovery recovery,
                           const std::vector<Move> &done) {
  if (recovery == Recovery::Undo) {
    for (const Move &made : llvm::reverse(done))
      if (llvm::Error error = move(made.to, made.from))
        return error;
    return llvm::Error::success();
  }
  for (const Move &planned : journal.moves)
    if (!llvm::is_contained(done, planned))
      if (llvm::Error error = move(planned.from, planned.to))
        return error;
  return llvm::Error::success();
}

/// A kill in the middle of a write leaves the half-written copy beside the file.
void removeUnfinishedCopies(const Journal &journal, const std::vector<Move> &done) {
  std::set<AbsolutePath> folders;
  for (const Journal::File &file : journal.files)
    folders.insert(pathAfter(done, file.path).parent());
  for (const AbsolutePath &folder : folders)
    if (auto opened = platform::OpenFolder::open(folder))
      for (const platform::FolderEntry &entry : opened->readEntries())
        if (entry.name.ends_with(platform::kUnfinishedSuffix))
          std::ignore = platform::removeFile(folder / entry.name);
}

llvm::Error removeJournal(const Journal &journal) {
  return errorAt(journal.path, llvm::errorCodeToError(platform::removeFile(journal.path)));
}

llvm::Error carryOut(const Journal &journal, Recovery recovery) {
  const std::vector<Move> done = movesDone(journal.moves);
  llvm::Expected<std::vector<FileChange>> changes = editsLeft(journal, recovery, done);
  if (!changes)
    return changes.takeError();
  for (const FileChange &change : *changes)
    if (llvm::Error error = rewrite(change))
      return error;
  if (llvm::Error error = moveWhatIsLeft(journal, recovery, done))
    return error;
  return removeJournal(journal);
}

/// Undoes what was done before `failure`, and returns that.
llvm::Error rollBack(const Journal &journal, llvm::Error failure) {
  llvm::Error second = carryOut(journal, Recovery::Undo);
  if (!second)
    return failure;
  return llvm::createStringError(llvm::toString(std::move(failure)) +
                                 "; the change is half made, since undoing it failed too (" +
                                 llvm::toString(std::move(second)) + "); see `spelld recover`");
}

} // namespace

llvm::Error applyPlan(const Plan &plan, const AbsolutePath &journalFolder) {
  SPELLD_ASSERT(!plan.refusal && llvm::all_of(plan.files, [](const FileChange &file) {
    return file.bufferId.empty();
  }));
  const platform::DeferredTermination deferred;
  if (plan.moves.empty() && plan.files.size() <= 1)
    return plan.files.empty() ? llvm::Error::success() : rewrite(plan.files.front());

  Journal journal = Journal::of(plan, journalFolder);
  if (journal.path.empty())
    return llvm::createStringError("one change cannot reach files on several drives");
  if (platform::exists(journal.path))
    return errorAt(journal.path, "another change is unfinished; see `spelld recover`");
  if (llvm::Error error = journal.save())
    return errorAt(journal.path, std::move(error));
  for (size_t written = 0; written < plan.files.size(); ++written) {
    if (llvm::Error error = rewrite(plan.files[written])) {
      journal.files.resize(written);
      journal.moves.clear();
      return rollBack(journal, std::move(error));
    }
  }
  if (llvm::Error error = moveWhatIsLeft(journal, Recovery::Finish, {}))
    return rollBack(journal, std::move(error));
  return removeJournal(journal);
}

llvm::Error recover(const Journal &journal, Recovery recovery) {
  const platform::DeferredTermination deferred;
  if (llvm::Error error = carryOut(journal, recovery))
    return error;
  // Only now is every file known to be whole, so that no copy holds the only good text.
  removeUnfinishedCopies(journal,
                         recovery == Recovery::Finish ? journal.moves : std::vector<Move>());
  return llvm::Error::success();
}

} // namespace spelld::change
