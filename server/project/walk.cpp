#include "server/project/walk.h"

#include "server/config/word_file.h"
#include "server/platform/ordered_work.h"
#include "server/platform/paths.h"
#include "server/project/git_ignore.h"
#include "server/project/skipped_names.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Errno.h>

#include <chrono>
#include <deque>
#include <dirent.h>
#include <fcntl.h>
#include <span>

namespace spelld::project {
namespace {

struct Folder {
  std::string path;
  GitIgnore inherited;
  /// How many of its parent's files come before it.
  size_t filesBefore = 0;
};

struct Name {
  /// With a `/` after that of a folder, so that names sort as the paths through them do.
  std::string sortKey;
  unsigned char type; ///< A `DT_` constant.

  std::string_view text() const { return {sortKey.data(), sortKey.size() - (type == DT_DIR)}; }
};

/// What one folder holds.
struct Contents : Listing {
  std::vector<Folder> folders;
  /// Where the contents of those will be, among all in the order that they are read.
  size_t firstChild = 0;
};

/// Sorted. Uses POSIX directly: LLVM's iterator has no `fstatat`, which halves the cost of a walk.
std::vector<Name> readNames(DIR *stream) {
  std::vector<Name> names;
  while (const dirent *entry = ::readdir(stream)) {
    Name name{entry->d_name, entry->d_type};
    if (std::string_view text = name.sortKey; text == "." || text == "..")
      continue;
    if (struct stat status; name.type == DT_UNKNOWN && ::fstatat(::dirfd(stream), entry->d_name,
                                                                 &status, AT_SYMLINK_NOFOLLOW) == 0)
      name.type = IFTODT(status.st_mode);
    if (name.type == DT_DIR)
      name.sortKey += '/';
    names.push_back(std::move(name));
  }
  std::ranges::sort(names, {}, &Name::sortKey);
  return names;
}

template <typename Items> void moveTo(Items &all, auto &&more) {
  all.insert(all.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

/// Puts the files under one folder in order without comparing their long paths.
void collect(std::deque<Contents> &all, size_t folder, Listing &listing) {
  Contents &contents = all[folder];
  const std::span files(contents.files);
  size_t done = 0;
  for (size_t at = 0; at < contents.folders.size() && contents.firstChild + at < all.size(); ++at) {
    const size_t filesBefore = contents.folders[at].filesBefore;
    moveTo(listing.files, files.subspan(done, filesBefore - done));
    done = filesBefore;
    collect(all, contents.firstChild + at, listing);
  }
  moveTo(listing.files, files.subspan(done));
  moveTo(listing.nestedProjects, contents.nestedProjects);
  moveTo(listing.errors, contents.errors);
}

struct Walk {
  std::string start;
  /// Null to list all that git does not ignore.
  config::Configuration *configuration = nullptr;
  bool obeysExcludes = true;
  /// If set, only what is on the way to this path, or under it, is looked at.
  std::string_view goal;

  Listing run(size_t maxNames) const {
    Listing listing{.startTime = now()};
    if ((start + "/").find("/.git/") != std::string::npos)
      return listing;
    const Folder top{start, GitIgnore::inheritedBy(start)};
    struct Visit {
      const Folder *folder;
      Contents contents;
    };
    std::deque<Contents> all;
    size_t files = 0;
    size_t folders = 1;
    platform::OrderedWork<Visit> visits(
        [&](Visit &visit) { visit.contents = read(*visit.folder); });
    visits.add({&top});
    while (all.size() < folders && (all.empty() || listing.names < maxNames)) {
      Contents &contents = all.emplace_back(visits.take().contents);
      listing.names += contents.names;
      files += contents.files.size();
      contents.firstChild = std::exchange(folders, folders + contents.folders.size());
      for (const Folder &folder : contents.folders)
        visits.add({&folder});
    }
    listing.files.reserve(files);
    collect(all, 0, listing);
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
    const SkippedNames skippedNames(folder.path);
    const config::Exclusions exclusions = configuration && obeysExcludes
                                              ? configuration->exclusionsIn(folder.path)
                                              : config::Exclusions();
    contents.files.reserve(names.size());
    for (const Name &name : names) {
      const bool isFolder = name.type == DT_DIR;
      if ((!isFolder && name.type != DT_REG) || name.text() == ".git")
        continue;
      if (configuration && skippedNames.skips(name.text(), isFolder))
        continue;
      std::string path = platform::joinPath(folder.path, name.text());
      if (!leadsToGoal(path) || exclusions.exclude(path, isFolder) || rules.ignores(path, isFolder))
        continue;
      if (isFolder)
        contents.folders.push_back({std::move(path), rules, contents.files.size()});
      else if (struct stat status;
               ::fstatat(::dirfd(stream.get()), name.sortKey.c_str(), &status, 0) == 0)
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
      texts.push_back(name.text());
    if (folder != start && llvm::any_of(texts, marksFolderAsSkipped))
      return false;
    const auto mayMarkRoot = [&](std::string_view name) {
      return name == ".git" || name.ends_with("spelld.toml") || name == config::kWordFileName;
    };
    if (folder != start && llvm::any_of(texts, mayMarkRoot) &&
        config::findProjectRoot(folder) == folder) {
      contents.nestedProjects.push_back(folder);
      return false;
    }
    configuration->noteListing(folder, texts);
    return true;
  }

  GitIgnore rulesIn(const Folder &folder, const std::vector<Name> &names) const {
    const auto has = [&](std::string_view name) {
      return std::ranges::count(names, name, &Name::text) > 0;
    };
    const bool isNestedRepository = folder.path != start && has(".git");
    const GitIgnore rules =
        isNestedRepository ? GitIgnore::inheritedBy(folder.path) : folder.inherited;
    return has(".gitignore") ? rules.withFileIn(folder.path) : rules;
  }

  bool leadsToGoal(const std::string &path) const {
    return goal.empty() || platform::isWithin(goal, path) || platform::isWithin(path, goal);
  }
};

int64_t nanoseconds(const timespec &time) {
  // Unsigned, because a file's time can be set to one that overflows.
  return static_cast<uint64_t>(time.tv_sec) * std::nano::den + time.tv_nsec;
}

} // namespace

int64_t now() {
  return std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count();
}

Listing listFilesToCheck(config::Configuration &configuration, const std::string &folder,
                         size_t maxNames) {
  // Whoever names an excluded folder wants it checked.
  const bool obeysExcludes =
      folder == configuration.root() || !configuration.excludes(folder, true);
  return Walk{folder, &configuration, obeysExcludes}.run(maxNames);
}

std::vector<FileEntry> listPartOfProject(config::Configuration &configuration,
                                         const std::string &path, size_t maxNames) {
  return Walk{configuration.root(), &configuration, true, path}.run(maxNames).files;
}

bool isSkippedByPath(config::Configuration &configuration, const std::string &path) {
  const std::string &root = configuration.root();
  for (std::string_view folder = platform::folderOf(path);
       !root.empty() && folder.size() > root.size(); folder = platform::folderOf(folder))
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

} // namespace spelld::project
