// Git records no moves, but infers them by comparing two trees. So each path is followed one step
// at a time: find the change that removed it, ask for the renames in that change, and go on from
// the new path if that is gone too. One change often settles many paths.
#include "server/project/moved_files.h"

#include "server/platform/file_system.h"
#include "server/platform/log.h"
#include "server/project/git.h"

#include <llvm/ADT/StringExtras.h>

#include <set>

namespace spelld::project {
namespace {

using llvm::StringRef;
using platform::AbsolutePath;

/// Each costs two runs of git. Writing the baseline again starts the count afresh.
constexpr size_t kMostCommits = 100;

/// The files that one change removes, each with its new path, or an empty one if it is deleted.
using Removals = std::map<std::string, std::string, std::less<>>;

/// The new path of a file or folder; empty if it was deleted, and nothing if it is not removed. A
/// folder goes where one of its files goes.
std::optional<std::string> destinationOf(const std::string &path, const Removals &removals) {
  if (const auto file = removals.find(path); file != removals.end())
    return file->second;
  std::optional<std::string> destination;
  for (auto file = removals.lower_bound(path + '/');
       file != removals.end() && file->first.starts_with(path + '/'); ++file) {
    if (StringRef moved = file->second; moved.consume_back(file->first.substr(path.size())))
      return moved.str();
    destination = "";
  }
  return destination;
}

class MoveTracer {
public:
  explicit MoveTracer(const AbsolutePath &root) : root_(root) {}

  MovedFiles trace(const std::vector<AbsolutePath> &gone) && {
    for (const AbsolutePath &path : gone)
      if (path.isUnder(root_))
        pending_.emplace(path.relativeTo(root_), path);
    if (!pending_.empty() && platform::exists(root_ / ".git"))
      followHistory();
    for (auto &[path, former] : pending_)
      result_.unexplained.push_back(std::move(former));
    return std::move(result_);
  }

private:
  void followHistory() {
    const Removals staged = removalsIn({"diff-index", "--cached", "HEAD"});
    const std::string listing = ask({"ls-files", "-z"});
    std::set<StringRef> tracked;
    for (const StringRef path : llvm::split(listing, '\0'))
      tracked.insert(path);

    for (size_t commits = 0; commits < kMostCommits; ++commits) {
      follow(staged);
      // No commit has removed what is still tracked, so a search would read the whole history.
      std::string paths;
      for (const auto &[path, former] : pending_) {
        const auto under = tracked.lower_bound(path + '/');
        if (!tracked.contains(path) && (under == tracked.end() || !under->starts_with(path + '/')))
          paths += path + '\n';
      }
      if (paths.empty())
        return;
      const std::string commit =
          StringRef(ask({"rev-list", "-1", "--no-merges", "--stdin"}, "HEAD\n--\n" + paths))
              .trim()
              .str();
      if (commit.empty() || !follow(removalsIn({"diff-tree", "-r", "--no-commit-id", commit})))
        return;
    }
  }

  /// Returns whether the change concerns any of the paths.
  bool follow(const Removals &removals) {
    bool concernsAny = false;
    for (auto &[path, former] : std::exchange(pending_, {})) {
      const std::optional<std::string> destination = destinationOf(path, removals);
      concernsAny |= destination.has_value();
      if (!destination)
        pending_.emplace(path, std::move(former));
      else if (destination->empty())
        continue;
      else if (platform::exists(root_.resolve(*destination)))
        result_.formerPaths.emplace(root_.resolve(*destination), std::move(former));
      else
        pending_.emplace(*destination, std::move(former));
    }
    return concernsAny;
  }

  Removals removalsIn(std::vector<std::string> command) const {
    command.insert(command.begin() + 1, {"-M", "--diff-filter=DR", "--name-status", "-z"});
    command.emplace_back("--");
    const std::string output = ask(std::move(command));
    Removals removals;
    StringRef rest = output;
    const auto nextField = [&] {
      const StringRef field = rest.split('\0').first;
      rest = rest.split('\0').second;
      return field.str();
    };
    while (!rest.empty()) {
      const bool isRename = nextField().starts_with('R');
      std::string &destination = removals[nextField()];
      destination = isRename ? nextField() : "";
    }
    return removals;
  }

  /// Gives no output if git fails. Git must neither run a program that the repository names, nor
  /// download what a partial clone lacks.
  std::string ask(std::vector<std::string> arguments, std::string_view input = {}) const {
    arguments.insert(arguments.begin(), {"--literal-pathspecs", "-c", "core.fsmonitor=false", "-c",
                                         "protocol.allow=never"});
    llvm::Expected<std::string> output = runGit(root_, arguments, input);
    if (output)
      return std::move(*output);
    platform::logInfo("git cannot say where the baseline's files went: ",
                      llvm::toString(output.takeError()));
    return "";
  }

  const AbsolutePath &root_;
  /// For the latest known path of what is gone, from the root, the path that it first had.
  std::map<std::string, AbsolutePath> pending_;
  MovedFiles result_;
};

} // namespace

MovedFiles findMovedFiles(const AbsolutePath &root, const std::vector<AbsolutePath> &gone) {
  return MoveTracer(root).trace(gone);
}

} // namespace spelld::project
