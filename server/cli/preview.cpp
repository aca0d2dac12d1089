#include "server/cli/preview.h"

#include "server/change/project_files.h"
#include "server/cli/patch.h"
#include "server/cli/printable.h"
#include "server/platform/environment.h"
#include "server/platform/file_system.h"
#include "server/project/git.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace spelld::cli {
namespace {

using platform::AbsolutePath;

void print(const std::string &patch, llvm::raw_ostream &out) {
  if (!out.is_displayed()) {
    out << patch;
    return;
  }
  for (const llvm::StringRef line : llvm::split(llvm::StringRef(patch).drop_back(), '\n')) {
    if (line.starts_with("+") || line.starts_with("-"))
      out.changeColor(line.front() == '+' ? llvm::raw_ostream::GREEN : llvm::raw_ostream::RED);
    out << printableLine(line.rtrim('\r'));
    out.resetColor() << '\n';
  }
}

/// Git reads the paths of a rename from the top of the repository, wherever it is run.
AbsolutePath topOfRepository() {
  const AbsolutePath &here = platform::workingFolder();
  const auto up = llvm::expectedToOptional(project::runGit(here, {"rev-parse", "--show-cdup"}));
  return up ? here.resolve(llvm::StringRef(*up).rtrim('\n')) : here;
}

/// A patch knows no folders, so each file in a renamed folder is renamed by itself.
std::map<AbsolutePath, ChangedTexts::File> listMovedFiles(const ChangedTexts &changed) {
  std::map<AbsolutePath, ChangedTexts::File> moved;
  for (const change::Move &move : changed.moves()) {
    const change::ProjectFiles held = platform::isFolder(move.from)
                                          ? change::listProjectFiles(move.from)
                                          : change::ProjectFiles{.files = {move.from}};
    for (const AbsolutePath &path : llvm::concat<const AbsolutePath>(held.files, held.links))
      moved[path] = {change::pathAfter(changed.moves(), path)};
  }
  for (const auto &[path, file] : changed.files())
    if (file.newPath != path)
      moved[path] = file;
  return moved;
}

/// `top` is only needed for a file that is renamed.
llvm::Expected<std::string> patchFor(const AbsolutePath &path, const ChangedTexts::File &file,
                                     const AbsolutePath &top) {
  auto before = text::encodeText(file.before.text, file.before.encoding);
  if (!before)
    return before.takeError();
  auto after = text::encodeText(file.after, file.before.encoding);
  if (!after)
    return after.takeError();
  if (file.newPath != path)
    return formatRenamePatch(path.seenFrom(top), file.newPath.seenFrom(top), *before, *after);
  // Git does not patch through a link.
  const auto realPath = platform::realPath(path);
  if (!realPath)
    return llvm::errorCodeToError(realPath.error());
  return formatPatch(platform::shownPath(*realPath), *before, *after);
}

} // namespace

void printPatch(const ChangedTexts &changed, Console &console) {
  const AbsolutePath top = changed.moves().empty() ? AbsolutePath() : topOfRepository();
  const auto printFile = [&](const AbsolutePath &path, const ChangedTexts::File &file) {
    if (llvm::Expected<std::string> patch = patchFor(path, file, top))
      print(*patch, console.out());
    else
      console.error(patch.takeError(), platform::shownPath(path));
  };
  for (const auto &[path, file] : changed.files())
    if (file.newPath == path)
      printFile(path, file);
  // These come last, or git would take the next file's `---` line for part of a rename.
  for (const auto &[path, file] : listMovedFiles(changed))
    printFile(path, file);
  console.out().flush();
}

} // namespace spelld::cli
