#include "server/cli/printable.h"
#include "server/cli/progress_bar.h"
#include "server/cli/selection.h"
#include "server/platform/environment.h"
#include "server/platform/file_system.h"
#include "spell/checker.h"

#include <llvm/ADT/StringExtras.h>

namespace spelld::cli {
namespace {

project::ProjectIndex buildIndex(config::Configuration &configuration, Console &console) {
  ProgressBar progress(console);
  return project::ProjectIndex::build(configuration, [&](size_t done, size_t total) {
    progress.update(done, total);
    return true;
  });
}

} // namespace

ExitStatus run(const ExplainCommand &command, Console &console) {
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

  const std::string explanation = spell::Checker(index.vocabulary()).explain(command.word, options);
  for (const llvm::StringRef line : llvm::split(llvm::StringRef(explanation).rtrim('\n'), '\n'))
    console.out() << printableAtLineStart(line) << '\n';
  if (configuration.excludes(path, isFolder))
    console.out() << "The configuration excludes " << printable(command.path) << ".\n";
  return ExitStatus::Clean;
}

} // namespace spelld::cli
