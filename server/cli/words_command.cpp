#include "server/cli/selection.h"
#include "server/config/word_file.h"
#include "server/platform/environment.h"

namespace spelld::cli {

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

} // namespace spelld::cli
