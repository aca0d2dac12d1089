#include "server/workspace/walk.h"

#include "server/workspace/config/word_file.h"
#include "server/workspace/git_ignore.h"
#include "server/workspace/parallel.h"
#include "server/workspace/paths.h"
#include "server/workspace/skipped_names.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Errno.h>

#include <deque>
#include <dirent.h>
#include <fcntl.h>
#include <ratio>

namespace spelld::workspace {
namespace {

/// The bound on a walk is tested between batches, so that it does not depend on timing.
constexpr size_t kFoldersPerBatch = 512;

struct Folder {
  std::string path;
  GitIgnore inherited;
};

struct Name {
  std::string text;
  unsigned char type; ///< A `DT_` constant.
};

/// What one folder holds.
struct Contents : Listing {
  std::vector<Folder> folders;
  size_t names = 0;
};

/// Sorted. Uses POSIX directly: LLVM's iterator has no `fstatat`, which halves the cost of a walk.
std::vector<Name> readNames(DIR *stream) {
  std::vector<Name> names;
  while (const dirent *entry = ::readdir(stream)) {
    Name name{entry->d_name, entry->d_type};
    if (name.text == "." || name.text == "..")
      continue;
    if (struct stat status; name.type == DT_UNKNOWN && ::fstatat(::dirfd(stream), entry->d_name,
                                                                 &status, AT_SYMLINK_NOFOLLOW) == 0)
      name.type = IFTODT(status.st_mode);
    names.push_back(std::move(name));
  }
  std::ranges::sort(names, {}, &Name::text);
  return names;
}

template <typename Items> void moveTo(Items &all, auto &more) {
  all.insert(all.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

struct Walk {
  std::string start;
  /// Null to list all that git does not ignore.
  Configuration *configuration = nullptr;
  bool obeysExcludes = true;
  /// If set, only what is on the way to this path, or under it, is looked at.
  std::string_view goal;

  Listing run(size_t maxNames) const {
    Listing listing;
    if ((start + "/").find("/.git/") != std::string::npos)
      return listing;
    std::deque<Folder> waiting = {{start, GitIgnore::inheritedBy(start)}};
    for (size_t names = 0; !waiting.empty() && names < maxNames;) {
      std::vector<Contents> batch(std::min(waiting.size(), kFoldersPerBatch));
      forEachInParallel(batch.size(), [&](size_t at, unsigned) { batch[at] = read(waiting[at]); });
      for (Contents &contents : batch) {
        waiting.pop_front();
        names += contents.names;
        moveTo(waiting, contents.folders);
        moveTo(listing.files, contents.files);
        moveTo(listing.nestedProjects, contents.nestedProjects);
        moveTo(listing.errors, contents.errors);
      }
    }
    std::ranges::sort(listing.files, {}, &FileEntry::path);
    return listing;
  }

  Contents read(const Folder &folder) const {
    Contents contents;
    const std::unique_ptr<DIR, int (*)(DIR *)> stream(::opendir(folder.path.c_str()), ::closedir);
    if (!stream) {
      contents.errors.push_back({folder.path, llvm::sys::StrError()});
      return contents;
    }
    const std::vector<Name> names = readNames(stream.get());
    contents.names = names.size();
    if (configuration && !enters(folder.path, names, contents))
      return contents;

    const GitIgnore rules = rulesIn(folder, names);
    for (const Name &name : names) {
      const bool isFolder = name.type == DT_DIR;
      if ((!isFolder && name.type != DT_REG) || name.text == ".git")
        continue;
      std::string path = joinPath(folder.path, name.text);
      if (!wants(path, isFolder) || rules.ignores(path, isFolder))
        continue;
      if (isFolder)
        contents.folders.push_back({std::move(path), rules});
      else if (struct stat status;
               ::fstatat(::dirfd(stream.get()), name.text.c_str(), &status, 0) == 0)
        contents.files.push_back(FileEntry::of(std::move(path), status));
      else if (errno != ENOENT)
        contents.errors.push_back({std::move(path), llvm::sys::StrError()});
    }
    return contents;
  }

  bool enters(const std::string &folder, const std::vector<Name> &names, Contents &contents) const {
    std::vector<std::string_view> texts;
    texts.reserve(names.size());
    for (const Name &name : names)
      texts.push_back(name.text);
    if (folder != start && llvm::any_of(texts, marksFolderAsSkipped))
      return false;
    const auto mayMarkRoot = [&](std::string_view name) {
      return name == ".git" || name.ends_with("spelld.toml") || name == kWordFileName;
    };
    if (folder != start && llvm::any_of(texts, mayMarkRoot) && findProjectRoot(folder) == folder) {
      contents.nestedProjects.push_back(folder);
      return false;
    }
    configuration->noteListing(folder, texts);
    return true;
  }

  GitIgnore rulesIn(const Folder &folder, const std::vector<Name> &names) const {
    const auto has = [&](std::string_view name) {
      return std::ranges::binary_search(names, name, std::less<>(), &Name::text);
    };
    const bool isNestedRepository = folder.path != start && has(".git");
    const GitIgnore rules =
        isNestedRepository ? GitIgnore::inheritedBy(folder.path) : folder.inherited;
    return has(".gitignore") ? rules.withFileIn(folder.path) : rules;
  }

  bool wants(const std::string &path, bool isFolder) const {
    if (!goal.empty() && !isWithin(goal, path) && !isWithin(path, goal))
      return false;
    return !configuration || !(isSkippedByName(path, isFolder) ||
                               (obeysExcludes && configuration->excludes(path, isFolder)));
  }
};

int64_t nanoseconds(const timespec &time) {
  // Unsigned, because a file's time can be set to one that overflows.
  return static_cast<uint64_t>(time.tv_sec) * std::nano::den + time.tv_nsec;
}

} // namespace

Listing listFilesToCheck(Configuration &configuration, const std::string &folder, size_t maxNames) {
  // Whoever names an excluded folder wants it checked.
  const bool obeysExcludes =
      folder == configuration.root() || !configuration.excludes(folder, true);
  return Walk{folder, &configuration, obeysExcludes}.run(maxNames);
}

std::vector<FileEntry> listPartOfProject(Configuration &configuration, const std::string &path,
                                         size_t maxNames) {
  return Walk{configuration.root(), &configuration, true, path}.run(maxNames).files;
}

bool isSkippedByPath(Configuration &configuration, const std::string &path) {
  const std::string &root = configuration.root();
  for (std::string_view folder = folderOf(path); !root.empty() && folder.size() > root.size();
       folder = folderOf(folder))
    if (isSkippedByName(folder, true))
      return true;
  return isSkippedByName(path, false) || configuration.excludes(path, false);
}

std::vector<FileEntry> listAllFiles(const std::string &folder) {
  return Walk{folder}.run(SIZE_MAX).files;
}

FileEntry FileEntry::of(std::string path, const struct stat &status) {
  const uint64_t size = status.st_size;
#ifdef __APPLE__
  return {std::move(path), size, nanoseconds(status.st_mtimespec),
          nanoseconds(status.st_ctimespec)};
#else
  return {std::move(path), size, nanoseconds(status.st_mtim), nanoseconds(status.st_ctim)};
#endif
}

} // namespace spelld::workspace
