#include "server/change/edit.h"
#include "server/change/name_uses.h"
#include "server/cli/check_command.h"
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

using change::Edit;

/// How many fixes were made, and in how many files.
struct FixCount {
  size_t fixes = 0;
  size_t files = 0;

  void add(const std::vector<Edit> &edits) {
    fixes += edits.size();
    ++files;
  }
  std::string describe() const {
    return counted(fixes, "finding") + " in " + counted(files, "file");
  }
};

std::vector<Edit> safeEdits(const project::CheckedFile &file, const FixCommand &command) {
  std::vector<Edit> edits;
  change::UseClassifier classifier(file.file.text,
                                   spell::languageOf(file.path.string(), file.file.text));
  for (const spell::Finding &finding : file.findings) {
    const bool safe =
        finding.hasSafeFix() || (command.strings && finding.fixableUnseen &&
                                 !classifier.mayNameFile(finding.nameBegin, finding.nameEnd));
    if (safe && (edits.empty() || edits.back().end <= finding.begin))
      edits.push_back({finding.begin, finding.end, finding.suggestions.front()});
  }
  return edits;
}

llvm::Error printPatch(const project::CheckedFile &file, const std::vector<Edit> &edits,
                       llvm::raw_ostream &out) {
  auto before = text::encodeText(file.file.text, file.file.encoding);
  if (!before)
    return before.takeError();
  auto after = text::encodeText(applyEdits(file.file.text, edits), file.file.encoding);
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
  FixCount count;
  const Tally tally = checkSelection(command.selection, console, [&](project::CheckedFile file) {
    if (const std::vector<Edit> edits = safeEdits(file, command); !edits.empty()) {
      if (llvm::Error error = printPatch(file, edits, console.out()))
        return console.error(std::move(error), platform::shownPath(file.path));
      console.out().flush();
      count.add(edits);
      std::erase_if(file.findings, [&](const spell::Finding &finding) {
        return std::ranges::binary_search(edits, finding.begin, {}, &Edit::begin);
      });
    }
    left->add(file);
  });
  left->finish(console.errors());
  console.note("Would fix " + count.describe() + " and leave " +
               std::to_string(tally.findings - count.fixes) + ".");
  return tally.status();
}

/// A link may already have brought the same fixes under another name.
bool holdsText(const platform::AbsolutePath &path, std::string_view wanted) {
  const auto file = llvm::expectedToOptional(text::readTextFile(path));
  return file && file->text == wanted;
}

ExitStatus applyFixes(const FixCommand &command, Console &console) {
  FixCount count;
  const Tally before =
      checkSelection(command.selection, console, [&](const project::CheckedFile &file) {
        const std::vector<Edit> edits = safeEdits(file, command);
        if (edits.empty())
          return;
        const std::string fixed = applyEdits(file.file.text, edits);
        llvm::Error error = text::rewriteTextFile(file.path, file.file, fixed);
        if (!error)
          count.add(edits);
        else if (holdsText(file.path, fixed))
          llvm::consumeError(std::move(error));
        else
          console.error(std::move(error), platform::shownPath(file.path));
      });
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
