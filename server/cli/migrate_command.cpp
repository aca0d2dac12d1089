// `spelld migrate` writes one settings file in each folder that has another checker's. It changes
// and deletes nothing, and only says which files are no longer needed.
#include "server/cli/printable.h"
#include "server/cli/selection.h"
#include "server/config/migration.h"
#include "server/config/other_checkers.h"
#include "server/config/spelld_settings.h"
#include "server/platform/environment.h"
#include "server/platform/file_system.h"
#include "server/project/skipped_names.h"

#include <llvm/ADT/StringExtras.h>

#include <map>
#include <set>

namespace spelld::cli {
namespace {

using config::Layer;
using platform::AbsolutePath;
using platform::shownPath;

constexpr std::string_view kBanner = "# Written by `spelld migrate`.";

/// Vendored code and nested repositories keep their own checkers.
bool isOwnFolder(const AbsolutePath &folder, const AbsolutePath &root) {
  for (AbsolutePath above = folder; above.isUnder(root); above = above.parent())
    if (project::reasonToSkipName(above, /*isFolder=*/true) || platform::exists(above / ".git"))
      return false;
  return true;
}

/// The layers of the other checkers, by the folder that they apply from.
std::map<AbsolutePath, std::vector<const Layer *>>
findOtherSettings(config::Configuration &configuration) {
  const AbsolutePath &root = configuration.root();
  std::set<AbsolutePath> folders = {root};
  for (const project::FileEntry &file : project::listAllFiles(root).files)
    for (AbsolutePath path = file.path; path.isUnder(root); path = path.parent())
      if (config::mayHoldOtherCheckersSettings(path.fileName()) && isOwnFolder(path.parent(), root))
        folders.insert(path.parent());
  // A folder sorts before those under it, so each layer is first met in its own folder.
  std::map<AbsolutePath, std::vector<const Layer *>> byFolder;
  std::set<const Layer *> seen;
  for (const AbsolutePath &folder : folders)
    if (const auto stack = configuration.exclusionsIn(folder).layers)
      for (const auto &layer : *stack)
        if (layer->isFromOtherChecker && seen.insert(layer.get()).second)
          byFolder[folder].push_back(layer.get());
  return byFolder;
}

bool isMigrated(const AbsolutePath &folder) {
  return llvm::any_of(config::kSettingsFileNames, [&](std::string_view name) {
    const auto file = llvm::expectedToOptional(text::readTextFile(folder / name));
    return file && file->text.starts_with(kBanner);
  });
}

/// Settings that the folder has already must go on winning, so they get a file that is read first.
llvm::Expected<AbsolutePath> placeForSettings(const AbsolutePath &folder) {
  const auto &[readFirst, readLast] = config::kSettingsFileNames;
  if (platform::linkStatusOf(folder / readFirst))
    return llvm::createStringError(shownPath(folder / readFirst) +
                                   " is in the way; move its settings to " + std::string(readLast));
  return folder / (platform::linkStatusOf(folder / readLast) ? readFirst : readLast);
}

class MigrationRun {
public:
  MigrationRun(const MigrateCommand &command, Console &console)
      : command_(command), console_(console) {}

  void migrateFolder(const AbsolutePath &folder, std::span<const Layer *const> layers) {
    const config::Migration migration = config::migrate(layers, folder);
    llvm::append_range(leftOut_, migration.leftOut);
    if (isMigrated(folder))
      console_.note("The settings in " + shownPath(folder) + " have been migrated before.");
    else if (!migration.settings.empty())
      write(folder,
            std::string(kBanner) + "\n\n" + llvm::StringRef(migration.settings).ltrim().str());
    for (const Layer *layer : layers)
      noteOldFiles(*layer);
  }

  void finish(const std::vector<config::ConfigProblem> &problems) {
    llvm::append_range(leftOut_, problems);
    for (config::ConfigProblem &problem : leftOut_) {
      llvm::StringRef message = problem.message;
      message.consume_front("not honoured: ");
      problem.message = "not carried over: " + message.str();
    }
    printProblems(leftOut_, console_);
    if (!console_.errors().empty())
      return;
    if (!wholeFiles_.empty())
      console_.note("spelld no longer needs " + llvm::join(wholeFiles_, ", ") + ".");
    if (!sharedFiles_.empty())
      console_.note("spelld no longer needs the other checker's settings in " +
                    llvm::join(sharedFiles_, ", ") + ".");
  }

private:
  void write(const AbsolutePath &folder, const std::string &text) {
    llvm::Expected<AbsolutePath> path = placeForSettings(folder);
    if (!path)
      return console_.error(path.takeError());
    if (command_.dryRun) {
      console_.out() << "# " << printable(shownPath(*path)) << '\n';
      for (const llvm::StringRef line : llvm::split(text, '\n'))
        console_.out() << printableLine(line) << '\n';
    } else if (llvm::Error error = text::writeAtomically(*path, text)) {
      console_.error(std::move(error), shownPath(*path));
    } else {
      console_.note("Wrote " + shownPath(*path) + ".");
    }
  }

  void noteOldFiles(const Layer &layer) {
    for (const AbsolutePath &path : layer.ownFiles)
      if (platform::exists(path))
        wholeFiles_.insert(shownPath(path));
    // Search tools read `.ignore` too.
    if (!llvm::is_contained(layer.ownFiles, layer.file) && layer.file.fileName() != ".ignore")
      sharedFiles_.insert(shownPath(layer.file));
  }

  const MigrateCommand &command_;
  Console &console_;
  std::vector<config::ConfigProblem> leftOut_;
  std::set<std::string> wholeFiles_;
  std::set<std::string> sharedFiles_;
};

} // namespace

ExitStatus run(const MigrateCommand &command, Console &console) {
  config::Configuration configuration(projectFolderOf(platform::workingFolder()));
  const auto byFolder = findOtherSettings(configuration);
  const std::vector<config::ConfigProblem> problems = configuration.takeProblems();
  if (llvm::any_of(problems, std::mem_fn(&config::ConfigProblem::fatal))) {
    printProblems(problems, console);
    return ExitStatus::Failed;
  }
  MigrationRun migration(command, console);
  for (const auto &[folder, layers] : byFolder)
    migration.migrateFolder(folder, layers);
  migration.finish(problems);
  if (byFolder.empty())
    console.note("Nothing to migrate: no settings of codespell, typos or cspell are in use here.");
  return ExitStatus::Clean;
}

} // namespace spelld::cli
