#include "server/cli/printable.h"
#include "server/cli/progress_bar.h"
#include "server/cli/selection.h"
#include "server/platform/environment.h"
#include "server/platform/file_system.h"
#include "server/project/file_role.h"
#include "spell/explain.h"
#include "spell/lexicon/word_text.h"
#include "spell/syntax/language.h"

#include <llvm/ADT/StringExtras.h>

#include <set>

namespace spelld::cli {
namespace {

project::ProjectIndex buildIndex(config::Configuration &configuration, Console &console) {
  ProgressBar progress(console);
  return project::ProjectIndex::build(configuration, [&](size_t done, size_t total) {
    progress.update(done, total);
    return true;
  });
}

/// The words that `spelld check` reports as misspelled in `path`, in lower case.
std::set<std::string> reportedWords(const platform::AbsolutePath &path,
                                    std::optional<bool> strict) {
  project::CheckRequest request;
  request.targets.push_back({.path = path});
  request.strict = strict;
  std::set<std::string> words;
  project::checkPaths(request, [&](const project::CheckedFile &file) {
    for (const spell::Finding &finding : file.findings)
      if (finding.rule == spell::Rule::Spelling)
        words.insert(spell::asciiLowered(finding.textIn(file.file.text)));
  });
  return words;
}

ExitStatus explainFile(const std::string &typed, Console &console) {
  const platform::AbsolutePath path = platform::resolveTypedPath(typed);
  llvm::Expected<text::TextFile> file = text::readTextFile(path);
  if (!file) {
    console.error(file.takeError(), typed);
    return ExitStatus::Failed;
  }
  config::Configuration configuration(
      config::findProjectRoot(path).value_or(platform::AbsolutePath()));
  const config::RoleWithReason role = project::roleOf(configuration, path, file->text);
  printProblems(configuration.takeProblems(), console);
  if (!console.errors().empty())
    return ExitStatus::Failed;
  console.out() << printableAtLineStart(typed) << "\n  Its language is "
                << spell::languageOf(path.string(), file->text).name << ".\n  Its role is "
                << config::nameOf(role.role) << ": " << role.reason << ".\n";
  if (configuration.excludes(path, /*isFolder=*/false))
    console.out() << "  The configuration excludes it.\n";
  return ExitStatus::Clean;
}

ExitStatus explainWord(const ExplainCommand &command, Console &console) {
  const platform::AbsolutePath path = platform::resolveTypedPath(command.path);
  if (const auto status = platform::statusOf(path); !status) {
    console.error(command.path + ": " + status.error().message());
    return ExitStatus::Failed;
  }
  // Settings belong to files. For a folder, take those of a file in it that no pattern matches.
  const bool isFolder = platform::isFolder(path);
  config::Configuration configuration(
      config::findProjectRoot(path).value_or(isFolder ? path : platform::AbsolutePath()));
  spell::Options options = configuration.settingsFor(isFolder ? path / "-" : path)->options;
  options.strict = command.strict.value_or(options.strict);
  const project::ProjectIndex index = buildIndex(configuration, console);
  printProblems(configuration.takeProblems(), console);
  if (!console.errors().empty())
    return ExitStatus::Failed;

  const std::set<std::string> reported =
      reportedWords(!configuration.root().empty() ? configuration.root() : path, command.strict);
  const std::string explanation =
      spell::explainName(command.word, index.vocabulary(), options, [&](std::string_view word) {
        return reported.contains(spell::asciiLowered(word));
      });
  for (const llvm::StringRef line : llvm::split(llvm::StringRef(explanation).rtrim('\n'), '\n'))
    console.out() << printableAtLineStart(line) << '\n';
  if (configuration.excludes(path, isFolder))
    console.out() << "The configuration excludes " << printable(command.path) << ".\n";
  return ExitStatus::Clean;
}

} // namespace

ExitStatus run(const ExplainCommand &command, Console &console) {
  if (command.path != "." || command.word.empty() ||
      !platform::isRegularFile(platform::resolveTypedPath(command.word)))
    return explainWord(command, console);
  // A bare name such as `Makefile` may be meant as a word too.
  if (command.word.find_first_of("./") == std::string::npos &&
      explainWord(command, console) == ExitStatus::Failed)
    return ExitStatus::Failed;
  return explainFile(command.word, console);
}

} // namespace spelld::cli
