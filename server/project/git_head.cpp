#include "server/project/git_head.h"

#include "server/config/git_settings.h"
#include "server/platform/file_system.h"
#include "server/platform/log.h"
#include "server/project/git.h"
#include "server/text/text_file.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <map>

namespace spelld::project {
namespace {

using platform::AbsolutePath;
using Texts = std::vector<std::optional<std::string>>;

/// Empty if git fails, as it does before the first commit.
std::string askGit(const AbsolutePath &top, const std::vector<std::string> &arguments,
                   std::string_view input = {}) {
  llvm::Expected<std::string> output = runGit(top, arguments, input);
  if (output)
    return std::move(*output);
  platform::logInfo("cannot read HEAD in ", top, ": ", llvm::toString(output.takeError()));
  return {};
}

/// Fills in the text of each name that is not empty, if HEAD has it.
void readBlobs(const AbsolutePath &top, const std::vector<std::string> &names, Texts &texts) {
  // git takes one name a line.
  const auto canAsk = [](const std::string &name) {
    return !name.empty() && name.find('\n') == std::string::npos;
  };
  std::string input;
  for (const std::string &name : llvm::make_filter_range(names, canAsk))
    input += "HEAD:" + name + "\n";
  if (input.empty())
    return;
  const std::string output = askGit(top, {"cat-file", "--batch=%(objectsize)"}, input);
  llvm::StringRef rest = output;
  for (size_t at = 0; at < names.size(); ++at) {
    if (!canAsk(names[at]))
      continue;
    const auto [header, body] = rest.split('\n');
    rest = body;
    size_t size = 0;
    if (header.getAsInteger(10, size))
      continue;
    if (auto file = llvm::expectedToOptional(text::decodeText(body.take_front(size).str())))
      texts[at] = std::move(file->text);
    rest = body.substr(size + 1);
  }
}

/// The old name of each file whose move is staged, by its new name.
std::map<std::string, std::string, std::less<>> findMoves(const AbsolutePath &top) {
  // Reading git's index would otherwise start whatever file monitor the repository names.
  const std::string output =
      askGit(top, {"-c", "core.fsmonitor=", "diff-index", "--cached", "--find-renames",
                   "--diff-filter=R", "--name-status", "-z", "HEAD", "--"});
  llvm::SmallVector<llvm::StringRef> fields;
  llvm::StringRef(output).split(fields, '\0');
  std::map<std::string, std::string, std::less<>> moves;
  for (size_t at = 0; at + 2 < fields.size(); at += 3)
    moves.emplace(fields[at + 2].str(), fields[at + 1].str());
  return moves;
}

} // namespace

std::string stampOfHead(const AbsolutePath &top) {
  if (top.empty())
    return {};
  const AbsolutePath own = config::gitFolderOf(top);
  const AbsolutePath common = config::commonFolderOf(own);
  const std::string head = config::readGitFile(own / "HEAD");
  std::string stamp = head;
  if (llvm::StringRef branch = head; branch.consume_front("ref:"))
    stamp += config::readGitFile(common.resolve(branch.trim()));
  // The log grows even when a reset leaves the commit as it is. The others hold references.
  for (const AbsolutePath &file : {own / "logs/HEAD", common / "packed-refs",
                                   own / "reftable/tables.list", common / "reftable/tables.list"})
    if (const auto status = platform::statusOf(file))
      stamp += " " + std::to_string(status->size) + " " + std::to_string(status->modified);
  return stamp;
}

Texts readCommitted(const AbsolutePath &top, std::span<const AbsolutePath> files) {
  Texts texts(files.size());
  if (top.empty() || !platform::exists(top / ".git"))
    return texts;
  std::vector<std::string> names;
  for (const AbsolutePath &file : files)
    names.emplace_back(file.isUnder(top) ? file.relativeTo(top) : "");
  readBlobs(top, names, texts);
  if (!llvm::is_contained(texts, std::nullopt))
    return texts;

  const auto moves = findMoves(top);
  for (size_t at = 0; at < names.size(); ++at) {
    const auto move = moves.find(names[at]);
    names[at] = texts[at] || move == moves.end() ? "" : move->second;
  }
  readBlobs(top, names, texts);
  return texts;
}

} // namespace spelld::project
