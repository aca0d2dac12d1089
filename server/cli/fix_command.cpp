#include "server/cli/check_command.h"
#include "server/cli/edits.h"
#include "server/cli/interactive.h"
#include "server/cli/paths.h"
#include "server/cli/printable.h"
#include "server/cli/report.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>

namespace spelld::cli {
namespace {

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
  for (const spell::Finding &finding : file.findings) {
    const bool safe = finding.hasSafeFix() || (command.strings && finding.fixableUnseen);
    if (safe && (edits.empty() || edits.back().end <= finding.begin))
      edits.push_back({finding.begin, finding.end, finding.suggestions.front()});
  }
  return edits;
}

llvm::Error printPatch(const project::CheckedFile &file, const std::vector<Edit> &edits,
                       llvm::raw_ostream &out) {
  auto before = platform::encodeText(file.file.text, file.file.encoding);
  if (!before)
    return before.takeError();
  auto after = platform::encodeText(applyEdits(file.file.text, edits), file.file.encoding);
  if (!after)
    return after.takeError();
  // Git does not patch through a link.
  llvm::SmallString<0> realPath;
  if (const std::error_code error = llvm::sys::fs::real_path(file.path, realPath))
    return llvm::errorCodeToError(error);

  const std::string patch = formatPatch(shownPath(std::string(realPath)), *before, *after);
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
        return console.error(std::move(error), shownPath(file.path));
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
bool holdsText(const std::string &path, std::string_view text) {
  const auto file = llvm::expectedToOptional(platform::readTextFile(path));
  return file && file->text == text;
}

ExitStatus applyFixes(const FixCommand &command, Console &console) {
  FixCount count;
  const Tally before =
      checkSelection(command.selection, console, [&](const project::CheckedFile &file) {
        const std::vector<Edit> edits = safeEdits(file, command);
        if (edits.empty())
          return;
        const std::string fixed = applyEdits(file.file.text, edits);
        llvm::Error error = platform::rewriteTextFile(file.path, file.file, fixed);
        if (!error)
          count.add(edits);
        else if (holdsText(file.path, fixed))
          llvm::consumeError(std::move(error));
        else
          console.error(std::move(error), shownPath(file.path));
      });
  std::string summary = "Fixed " + count.describe();
  if (command.interactive && before.findings > 0)
    summary += " unseen, and " + std::to_string(askAboutFindings(command.selection, console)) +
               " as you chose";

  // A fix can lay bare another mistake, such as a repeated word, so only a new check knows what is
  // left.
  Selection rest = command.selection;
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
  return command.dryRun ? previewFixes(command, console) : applyFixes(command, console);
}

} // namespace spelld::cli
