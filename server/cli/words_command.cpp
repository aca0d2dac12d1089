#include "server/cli/printable.h"
#include "server/cli/selection.h"
#include "server/config/word_file.h"
#include "server/platform/environment.h"
#include "server/platform/file_system.h"

#include <llvm/ADT/STLExtras.h>

namespace spelld::cli {
namespace {

/// Words with the names that they are part of.
using WordsInNames = std::set<std::pair<std::string, std::string>>;

/// What would be reported if the project had no word list.
WordsInNames findUnlistedWords(const platform::AbsolutePath &root, Console &console) {
  // The baseline is left out too, or a word that it happens to hide would lose its entry.
  const Selection selection{
      .paths = {root.string()}, .useProjectWords = false, .useBaseline = false};
  WordsInNames words;
  checkSelection(selection, console, [&](const project::CheckedFile &file) {
    for (const spell::Finding &finding : file.findings)
      words.emplace(finding.textIn(file.file.text), finding.nameIn(file.file.text));
  });
  return words;
}

bool acceptsAny(std::string_view entry, const WordsInNames &words) {
  spell::UserWords list;
  list.accept(entry);
  return llvm::any_of(words,
                      [&](const auto &word) { return list.accepts(word.first, word.second); });
}

} // namespace

ExitStatus run(const AddWordsCommand &command, Console &console) {
  const platform::AbsolutePath path =
      command.user ? config::userWordFile()
                   : config::projectWordFile(projectFolderOf(platform::workingFolder()));
  const std::string shown = command.user ? path.string() : platform::shownPath(path);
  llvm::Expected<std::vector<std::string>> added = config::addWords(path, command.words);
  if (!added)
    console.error(added.takeError(), shown);
  else if (added->empty())
    console.note("Already in " + shown + ".");
  else
    console.note("Added " + counted(added->size(), "word") + " to " + shown + ".");
  return ExitStatus::Clean;
}

ExitStatus run(const PruneWordsCommand &command, Console &console) {
  const platform::AbsolutePath root = projectFolderOf(platform::workingFolder());
  const platform::AbsolutePath path = config::projectWordFile(root);
  if (!platform::exists(path)) {
    console.note("Nothing to prune: there is no " + platform::shownPath(path) + ".");
    return ExitStatus::Clean;
  }
  const WordsInNames words = findUnlistedWords(root, console);
  if (!console.errors().empty()) {
    console.error(platform::shownPath(path) + ": not pruned, because the check was incomplete");
    return ExitStatus::Failed;
  }

  std::vector<std::string> unneeded;
  auto removed = config::pruneWords(path, [&](std::string_view entry) {
    const bool needed = acceptsAny(entry, words);
    if (!needed)
      unneeded.emplace_back(entry);
    return needed || command.dryRun;
  });
  if (!removed) {
    console.error(removed.takeError(), platform::shownPath(path));
    return ExitStatus::Failed;
  }
  for (const std::string &entry : unneeded)
    console.out() << printableAtLineStart(entry) << '\n';
  console.note((command.dryRun ? "Would remove " : "Removed ") + counted(unneeded.size(), "word") +
               " from " + platform::shownPath(path) + ".");
  return command.dryRun && !unneeded.empty() ? ExitStatus::Findings : ExitStatus::Clean;
}

} // namespace spelld::cli
