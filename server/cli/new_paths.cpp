#include "server/cli/new_paths.h"

#include "server/project/git.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>

namespace spelld::cli {

using platform::AbsolutePath;
using project::runGit;

llvm::Expected<std::map<AbsolutePath, size_t>> findNewPaths(const AbsolutePath &root,
                                                            const std::string &base, bool staged) {
  std::vector<std::string> arguments = {"diff-index",  "--relative",      "--no-renames",
                                        "--name-only", "--diff-filter=A", "-z"};
  if (staged)
    arguments.emplace_back("--cached");
  arguments.insert(arguments.end(), {base, "--"});
  llvm::Expected<std::string> added = runGit(root, arguments);
  if (!added)
    return added.takeError();
  if (!staged) {
    auto untracked = runGit(root, {"ls-files", "--others", "--exclude-standard", "-z"});
    if (!untracked)
      return untracked.takeError();
    *added += *untracked;
  }
  std::map<AbsolutePath, size_t> paths;
  if (added->empty())
    return paths;

  auto listing = runGit(root, {"ls-tree", "-d", "-r", "--name-only", "-z", base});
  if (!listing)
    return listing.takeError();
  llvm::StringSet<> oldFolders;
  for (const llvm::StringRef folder : llvm::split(*listing, '\0'))
    oldFolders.insert(folder);
  for (const llvm::StringRef name : llvm::split(*added, '\0')) {
    if (name.empty() || name.ends_with("/"))
      continue;
    size_t &names = paths[root.resolve(name)] = 1;
    for (llvm::StringRef rest = name;
         rest.contains('/') && !oldFolders.contains(rest = rest.rsplit('/').first);)
      ++names;
  }
  return paths;
}

} // namespace spelld::cli
