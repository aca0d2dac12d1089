#include "server/cli/undo_history.h"

#include "server/config/word_file.h"
#include "server/platform/environment.h"
#include "server/platform/file_system.h"

#include <llvm/ADT/STLExtras.h>

#include <tuple>

namespace spelld::cli {
namespace {

using platform::AbsolutePath;

change::Plan inverseOf(const change::Plan &plan) {
  change::Plan inverse;
  for (const change::FileChange &file : plan.files) {
    const std::string &before = file.original.text;
    inverse.files.push_back({change::pathAfter(plan.moves, file.path),
                             "",
                             {change::applyEdits(before, file.edits), file.original.encoding},
                             change::invertEdits(before, file.edits)});
  }
  for (const change::Move &move : llvm::reverse(plan.moves))
    inverse.moves.push_back({move.to, move.from});
  return inverse;
}

llvm::Error removeWord(const AbsolutePath &wordFile, const std::string &word, bool isNewFile) {
  auto removed =
      config::pruneWords(wordFile, [&](std::string_view entry) { return entry != word; });
  if (!removed)
    return removed.takeError();
  if (const auto status = platform::statusOf(wordFile); isNewFile && status && status->size == 0)
    std::ignore = platform::removeFile(wordFile);
  return llvm::Error::success();
}

} // namespace

void UndoHistory::beginAnswer(size_t word) {
  current_ = {.word = word};
  for (const auto [index, file] : llvm::enumerate(open_.files()))
    current_.findings.emplace(index, file.findings);
}

void UndoHistory::endAnswer() {
  std::erase_if(current_.findings, [&](const auto &entry) {
    return open_.files()[entry.first].findings == entry.second;
  });
  if (!current_.findings.empty() || !current_.inverses.empty())
    answers_.push_back(std::exchange(current_, {}));
}

llvm::Error UndoHistory::apply(const change::Plan &plan, const AbsolutePath &origin,
                               const Correction *correction) {
  const size_t before = open_.count();
  if (llvm::Error error = open_.apply(plan, origin, correction))
    return error;
  for (project::CheckedFile &file : open_.files())
    std::erase_if(file.findings, [&](const auto &finding) { return wasRenamed(file, finding); });
  current_.corrected += before - open_.count();
  current_.inverses.push_back(inverseOf(plan));
  return llvm::Error::success();
}

llvm::Error UndoHistory::accept(const std::string &word, const AbsolutePath &file) {
  const AbsolutePath wordFile =
      config::projectWordFile(config::findProjectRoot(file).value_or(platform::workingFolder()));
  current_.createdWordFile = !platform::exists(wordFile);
  auto added = config::addWords(wordFile, {word});
  if (!added)
    return added.takeError();
  if (!added->empty()) {
    current_.wordFile = wordFile;
    current_.addedWord = word;
  }
  return llvm::Error::success();
}

llvm::Expected<size_t> UndoHistory::undo() {
  Answer &answer = answers_.back();
  for (; !answer.inverses.empty(); answer.inverses.pop_back()) {
    const change::Plan &plan = answer.inverses.back();
    if (llvm::Error error = open_.apply(plan, plan.files.empty() ? plan.moves.front().from
                                                                 : plan.files.front().path))
      return error;
  }
  if (!answer.wordFile.empty())
    if (llvm::Error error = removeWord(answer.wordFile, answer.addedWord, answer.createdWordFile))
      return error;
  for (auto &[index, findings] : answer.findings)
    open_.files()[index].findings = std::move(findings);
  const size_t word = answer.word;
  answers_.pop_back();
  return word;
}

size_t UndoHistory::corrected() const {
  size_t count = 0;
  for (const Answer &answer : answers_)
    count += answer.corrected;
  return count;
}

} // namespace spelld::cli
