#include "server/cli/paths.h"
#include "server/cli/printable.h"
#include "server/cli/progress_bar.h"
#include "server/cli/selection.h"
#include "spell/checker.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>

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
  namespace fs = llvm::sys::fs;
  const std::string path = absolutePath(command.path);
  if (const std::error_code error = fs::access(path, fs::AccessMode::Exist)) {
    console.error(command.path + ": " + error.message());
    return ExitStatus::Failed;
  }
  // A folder's settings are those of a file in it that no override names.
  const bool isFolder = fs::is_directory(path);
  config::Configuration configuration(config::findProjectRoot(path).value_or(isFolder ? path : ""));
  spell::Options options = configuration.settingsFor(isFolder ? path + "/-" : path)->options;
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
