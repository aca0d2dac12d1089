// `spelld words prune` checks the project without its word list and its inline directives, and so
// learns which of them silence something.
#include "server/change/project_files.h"
#include "server/cli/excerpt.h"
#include "server/cli/printable.h"
#include "server/cli/selection.h"
#include "server/config/word_file.h"
#include "server/platform/environment.h"
#include "server/platform/file_system.h"
#include "server/project/skipped_content.h"
#include "spell/ignore/directives.h"

#include <llvm/ADT/STLExtras.h>

#include <map>
#include <set>

namespace spelld::cli {
namespace {

using platform::AbsolutePath;

struct Needs {
  /// What would be reported without the word list: words with the names that they are part of.
  std::set<std::pair<std::string, std::string>> words;
  /// For each file that was looked at, a line about each of its idle directives.
  std::map<AbsolutePath, std::vector<std::string>> idleDirectives;

  void noteDirectives(const AbsolutePath &path, std::string_view text,
                      const std::vector<spell::Finding> &findings) {
    std::vector<std::string> &lines = idleDirectives[path];
    PositionFinder positions(text);
    for (const spell::IdleDirective &idle : spell::findIdleDirectives(text, findings))
      lines.push_back(describePlace(platform::shownPath(path), positions.at(idle.offset)) + ": '" +
                      printable(idle.text) + "' silences nothing");
  }

  void noteFile(const project::CheckedFile &file) {
    const std::string &text = file.file.text;
    std::vector<spell::Finding> inText, inPath;
    for (const spell::Finding &finding : file.findings)
      (finding.context == spell::Context::Path ? inPath : inText).push_back(finding);
    noteDirectives(file.path, text, inText);
    std::vector<uint32_t> directives;
    spell::findDirectives(text, directives);
    spell::applyDirectives(text, directives, inText);
    for (const spell::Finding &finding : llvm::concat<spell::Finding>(inPath, inText))
      words.emplace(finding.textIn(text), finding.nameIn(text));
  }

  bool needsEntry(std::string_view entry) const {
    spell::UserWords list;
    list.accept(entry);
    return llvm::any_of(words,
                        [&](const auto &word) { return list.accepts(word.first, word.second); });
  }
};

Needs findNeeds(const AbsolutePath &root, Console &console) {
  // The baseline is left out too, or a word that it happens to hide would lose its entry.
  const Selection selection{.paths = {root.string()},
                            .useProjectWords = false,
                            .useDirectives = false,
                            .useBaseline = false};
  Needs needs;
  checkSelection(selection, console,
                 [&](const project::CheckedFile &file) { needs.noteFile(file); });
  // In a file without findings, every directive is idle.
  config::Configuration configuration(root);
  for (const project::FileEntry &entry : project::listFilesToCheck(configuration, root).files) {
    if (needs.idleDirectives.contains(entry.path))
      continue;
    const auto file = llvm::expectedToOptional(project::readUnlessSkipped(entry.path));
    if (file && *file)
      needs.noteDirectives(entry.path, (*file)->text, {});
  }
  return needs;
}

/// Returns how many entries are not needed.
size_t pruneWordList(const AbsolutePath &path, const Needs &needs, bool dryRun, Console &console) {
  if (!platform::exists(path)) {
    console.note("Nothing to prune: there is no " + platform::shownPath(path) + ".");
    return 0;
  }
  std::vector<std::string> unneeded;
  auto removed = config::pruneWords(path, [&](std::string_view entry) {
    const bool needed = needs.needsEntry(entry);
    if (!needed)
      unneeded.emplace_back(entry);
    return needed || dryRun;
  });
  if (!removed) {
    console.error(removed.takeError(), platform::shownPath(path));
    return 0;
  }
  for (const std::string &entry : unneeded)
    console.out() << printableAtLineStart(entry) << '\n';
  console.note((dryRun ? "Would remove " : "Removed ") + counted(unneeded.size(), "word") +
               " from " + platform::shownPath(path) + ".");
  return unneeded.size();
}

/// Returns how many there are.
size_t listIdleDirectives(const Needs &needs, Console &console) {
  size_t count = 0;
  for (const auto &[path, lines] : needs.idleDirectives) {
    for (const std::string &line : lines)
      console.out() << line << '\n';
    count += lines.size();
  }
  if (count > 0)
    console.note("Found " + counted(count, "idle directive") + " for you to remove.");
  return count;
}

} // namespace

ExitStatus run(const PruneWordsCommand &command, Console &console) {
  const AbsolutePath root = projectFolderOf(platform::workingFolder());
  const AbsolutePath path = config::projectWordFile(root);
  if (const size_t absent = change::listProjectFiles(root).notCheckedOut.size(); absent > 0) {
    console.error(platform::shownPath(path) + ": not pruned, because this sparse checkout lacks " +
                  counted(absent, "file") + " that may need its words");
    return ExitStatus::Failed;
  }
  const Needs needs = findNeeds(root, console);
  if (!console.errors().empty()) {
    console.error(platform::shownPath(path) + ": not pruned, because the check was incomplete");
    return ExitStatus::Failed;
  }
  const size_t words = pruneWordList(path, needs, command.dryRun, console);
  const size_t directives = listIdleDirectives(needs, console);
  return command.dryRun && words + directives > 0 ? ExitStatus::Findings : ExitStatus::Clean;
}

} // namespace spelld::cli
