#include "server/cli/check_command.h"

#include "server/cli/recover_command.h"
#include "server/cli/report.h"
#include "server/config/baseline.h"
#include "server/platform/environment.h"
#include "server/project/path_findings.h"
#include "spell/checker.h"

#include <llvm/ADT/STLExtras.h>

#include <map>

namespace spelld::cli {
namespace {

/// Our own suggestions are English. Hunspell has them in other languages, but takes about 50 ms a
/// word, so a run asks about the first few words only.
class OtherLanguageSuggester {
public:
  void extend(project::CheckedFile &file) {
    const spell::Options &options = file.settings->options;
    for (spell::Finding &finding : file.findings) {
      const auto &dictionaries = finding.context == spell::Context::Identifier
                                     ? options.identifierDictionaries
                                     : options.textDictionaries;
      const bool wanted = !dictionaries.empty() && finding.rule == spell::Rule::Spelling &&
                          finding.confidence != spell::Confidence::Certain && !finding.forbidden;
      if (wanted && mayAskAbout(std::string(finding.textIn(file.file.text))))
        llvm::append_range(finding.suggestions,
                           spell::moreSuggestions(finding, file.file.text, options, nullptr));
    }
  }

private:
  static constexpr size_t kMaxWords = 20;

  bool mayAskAbout(const std::string &word) {
    if (asked_.size() < kMaxWords)
      asked_.insert(word);
    return asked_.contains(word);
  }

  std::set<std::string> asked_;
};

std::string summarize(const Tally &tally, const Selection &selection) {
  std::string summary = "Checked " + counted(tally.filesChecked, "file") + ": ";
  if (tally.findings == 0)
    return summary + "no findings.";
  summary += counted(tally.findings, "finding") + " in " + counted(tally.filesWithFindings, "file");
  if (selection.failOn != spell::Severity::Hint)
    summary += ", " + std::to_string(tally.failing) + " of them failing the check";
  if (tally.safeFixes > 0 && !llvm::is_contained(selection.paths, "-"))
    summary += "; `spelld fix` can correct up to " + std::to_string(tally.safeFixes);
  return summary + ".";
}

ExitStatus writeBaseline(Selection selection, const std::string &typedPath, Console &console) {
  // Whoever types `--write-baseline src/main.c` has forgotten the option's value, and must not
  // lose the source file.
  const auto old =
      llvm::expectedToOptional(text::readTextFile(platform::resolveTypedPath(typedPath)));
  if (old && !old->text.empty() && !config::Baseline::isBaseline(old->text)) {
    console.error(typedPath + ": not replaced, because it is no baseline");
    return ExitStatus::Failed;
  }
  selection.useBaseline = false;
  config::Baseline baseline(platform::resolveTypedPath(typedPath));
  const Tally tally = checkSelection(selection, console, [&](const project::CheckedFile &file) {
    std::map<platform::AbsolutePath, std::vector<spell::Finding>> byOwner;
    for (const spell::Finding &finding : file.findings)
      byOwner[project::ownerOf(finding, file.path)].push_back(finding);
    for (const auto &[owner, findings] : byOwner)
      baseline.record(owner, file.file.text, findings);
  });
  if (!console.errors().empty())
    console.error(typedPath + ": not written, because the check was incomplete");
  else if (llvm::Error error = baseline.save())
    console.error(std::move(error), typedPath);
  else
    console.note("Recorded " + counted(tally.findings, "finding") + " in " + typedPath + ".");
  return ExitStatus::Clean;
}

} // namespace

ExitStatus run(const CheckCommand &command, Console &console) {
  if (const std::optional<std::string> unfinished = describeUnfinishedChange(command.selection))
    console.warning(*unfinished);
  if (command.writeBaseline)
    return writeBaseline(command.selection, *command.writeBaseline, console);
  const Tally tally = reportSelection(command.selection, command.format, console.out(), console);
  if (tally.filesChecked > 0 || console.errors().empty())
    console.note(summarize(tally, command.selection));
  if (!llvm::is_contained(command.selection.paths, "-"))
    tally.overview.note(console);
  return tally.status();
}

Tally reportSelection(const Selection &selection, std::string_view format, llvm::raw_ostream &out,
                      Console &console) {
  const std::unique_ptr<Report> report = Report::create(format, out);
  OtherLanguageSuggester suggester;
  Tally tally = checkSelection(selection, console, [&](project::CheckedFile file) {
    suggester.extend(file);
    report->add(file);
  });
  report->finish(console.errors());
  return tally;
}

} // namespace spelld::cli
