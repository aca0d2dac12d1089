// Folders are read in parallel, level by level, and their results are taken in the order in which
// the folders were found. A walk that gives up therefore always does so at the same place. The
// files are put in the order of their paths only at the end.
#include "server/project/walk.h"

#include "server/config/word_file.h"
#include "server/platform/log.h"
#include "server/platform/ordered_work.h"
#include "server/project/git_ignore.h"
#include "server/project/skipped_names.h"

#include <llvm/ADT/STLExtras.h>

#include <deque>
#include <span>

namespace spelld::project {
namespace {

struct Folder {
  AbsolutePath path;
  GitIgnore inherited;
  /// How many of its parent's files come before it.
  size_t filesBefore = 0;
  /// Its name, or that of a folder above it, is skipped. Only files with a chosen role are listed.
  bool isSkipped = false;
};

using platform::FileType;
using platform::FolderEntry;

/// What one folder holds.
struct FolderContents : Listing {
  std::vector<Folder> folders;
  /// Where the contents of its first subfolder are, in the list of all folders' contents.
  size_t firstChild = 0;
};

/// Sorts as whole paths do, in which a `/` follows the name of a folder: `a.c` before `a/b.c`.
void sortAsPaths(std::vector<FolderEntry> &entries) {
  for (FolderEntry &entry : entries)
    if (entry.type == FileType::Folder)
      entry.name += '/';
  std::ranges::sort(entries, {}, &FolderEntry::name);
  for (FolderEntry &entry : entries)
    if (entry.type == FileType::Folder)
      entry.name.pop_back();
}

void logSkipped(const AbsolutePath &path, const auto &...reason) {
  platform::logDebug("skipping ", path, ": ", reason...);
}

bool isExcluded(const config::Exclusions &exclusions, const AbsolutePath &path, bool isFolder) {
  const std::optional<config::Exclusion> exclusion = exclusions.find(path, isFolder);
  if (exclusion && platform::isLogged(platform::LogLevel::Debug))
    logSkipped(path, exclusion->describe());
  return exclusion.has_value();
}

bool isIgnored(const GitIgnore &rules, const AbsolutePath &path, bool isFolder) {
  const std::optional<GitIgnore::Reason> reason = rules.reasonToIgnore(path, isFolder);
  if (reason)
    logSkipped(path, "it is ignored by `", reason->pattern, "` in ", *reason->file);
  return reason.has_value();
}

bool isSkippedFor(std::optional<std::string_view> reason, const AbsolutePath &path) {
  if (reason)
    logSkipped(path, *reason);
  return reason.has_value();
}

template <typename Items> void moveTo(Items &all, auto &&more) {
  all.insert(all.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

/// Puts the files under one folder in order without comparing their long paths.
void collect(std::deque<FolderContents> &all, size_t folder, Listing &listing) {
  FolderContents &contents = all[folder];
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
  moveTo(listing.links, contents.links);
  moveTo(listing.errors, contents.errors);
}

struct Walk {
  AbsolutePath start;
  /// Null to list all that git does not ignore.
  config::Configuration *configuration = nullptr;
  bool obeysExcludes = true;
  /// If set, only what is on the way to this path, or under it, is looked at.
  AbsolutePath goal;

  Listing run(size_t maxNames) const {
    Listing listing{.startTime = platform::currentFileTime()};
    if ((start.string() + "/").find("/.git/") != std::string::npos) {
      logSkipped(start, "it is one of git's own folders");
      return listing;
    }
    const Folder top{start, GitIgnore::inheritedBy(start)};
    struct Visit {
      const Folder *folder;
      FolderContents contents;
    };
    std::deque<FolderContents> all;
    size_t files = 0;
    size_t folders = 1;
    platform::OrderedWork<Visit> visits(
        [&](Visit &visit) { visit.contents = read(*visit.folder); });
    visits.add({&top});
    while (all.size() < folders && (all.empty() || listing.names < maxNames)) {
      FolderContents &contents = all.emplace_back(visits.take().contents);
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

  FolderContents read(const Folder &folder) const {
    FolderContents contents;
    platform::Result<platform::OpenFolder> opened = platform::OpenFolder::open(folder.path);
    if (!opened) {
      contents.errors.push_back({folder.path, opened.error().message()});
      return contents;
    }
    std::vector<FolderEntry> names = opened->readEntries();
    sortAsPaths(names);
    contents.names = names.size();
    if (configuration && !enters(folder.path, names, contents))
      return contents;

    const GitIgnore rules = rulesIn(folder, names);
    const SkippedNames skippedNames(folder.path.fileName(), names);
    const config::Exclusions exclusions = configuration && obeysExcludes
                                              ? configuration->exclusionsIn(folder.path)
                                              : config::Exclusions();
    contents.files.reserve(names.size());
    for (const auto &[name, type] : names) {
      const bool isFolder = type == FileType::Folder;
      AbsolutePath path = folder.path / name;
      if (name == ".git" || !leadsToGoal(path))
        continue;
      const bool isListedLink = type == FileType::Link && !configuration;
      if (!isFolder && !isListedLink && type != FileType::Regular) {
        logSkipped(path, type == FileType::Link ? "it is a link" : "it is not a regular file");
        continue;
      }
      const bool isSkipped =
          folder.isSkipped ||
          (configuration && isSkippedFor(skippedNames.reasonToSkip(name, isFolder), path));
      if (isSkipped &&
          !(isFolder ? exclusions.choosesCheckedRole() : exclusions.chosenRoleOf(path).has_value()))
        continue;
      if (isExcluded(exclusions, path, isFolder) || isIgnored(rules, path, isFolder))
        continue;
      if (isFolder)
        contents.folders.push_back({std::move(path), rules, contents.files.size(), isSkipped});
      else if (isListedLink)
        contents.links.push_back(std::move(path));
      else if (const auto status = opened->statusOfEntry(name))
        contents.files.push_back(FileEntry::of(std::move(path), *status));
      else if (status.error() != std::errc::no_such_file_or_directory)
        contents.errors.push_back({std::move(path), status.error().message()});
    }
    return contents;
  }

  bool enters(const AbsolutePath &folder, const std::vector<FolderEntry> &names,
              FolderContents &contents) const {
    std::vector<std::string_view> texts;
    texts.reserve(names.size());
    for (const FolderEntry &entry : names)
      texts.push_back(entry.name);
    if (const auto marker = llvm::find_if(texts, marksFolderAsSkipped);
        folder != start && marker != texts.end()) {
      logSkipped(folder, "it holds ", *marker, ", so it is a tool's cache or installed packages");
      return false;
    }
    const auto mayMarkRoot = [&](std::string_view name) {
      return name == ".git" || name.ends_with("spelld.toml") || name == config::kWordFileName;
    };
    if (folder != start && llvm::any_of(texts, mayMarkRoot) &&
        config::findProjectRoot(folder) == folder) {
      platform::logDebug(folder, " is a project of its own");
      contents.nestedProjects.push_back(folder);
      return false;
    }
    configuration->noteListing(folder, texts);
    return true;
  }

  GitIgnore rulesIn(const Folder &folder, const std::vector<FolderEntry> &names) const {
    const auto has = [&](std::string_view name) {
      return std::ranges::count(names, name, &FolderEntry::name) > 0;
    };
    const bool isNestedRepository = folder.path != start && has(".git");
    const GitIgnore rules =
        isNestedRepository ? GitIgnore::inheritedBy(folder.path) : folder.inherited;
    return has(".gitignore") ? rules.withFileIn(folder.path) : rules;
  }

  bool leadsToGoal(const AbsolutePath &path) const {
    return goal.empty() || goal.isWithin(path) || path.isWithin(goal);
  }
};

} // namespace

Listing listFilesToCheck(config::Configuration &configuration, const AbsolutePath &folder,
                         size_t maxNames) {
  // Whoever names an excluded folder wants it checked.
  const bool obeysExcludes =
      folder == configuration.root() || !configuration.excludes(folder, true);
  return Walk{folder, &configuration, obeysExcludes}.run(maxNames);
}

std::vector<FileEntry> listPartOfProject(config::Configuration &configuration,
                                         const AbsolutePath &path, size_t maxNames) {
  return Walk{configuration.root(), &configuration, true, path}.run(maxNames).files;
}

bool isSkippedByPath(config::Configuration &configuration, const AbsolutePath &path) {
  const auto isSkippedForName = [](const AbsolutePath &named, bool isFolder) {
    return isSkippedFor(reasonToSkipName(named, isFolder), named);
  };
  const config::Exclusions exclusions = configuration.exclusionsBeside(path);
  if (exclusions.chosenRoleOf(path))
    return isExcluded(exclusions, path, false);
  for (AbsolutePath folder = path.parent(); folder.isUnder(configuration.root());
       folder = folder.parent())
    if (isSkippedForName(folder, true))
      return true;
  return isSkippedForName(path, false) || isExcluded(exclusions, path, false);
}

Listing listAllFiles(const AbsolutePath &folder) { return Walk{folder}.run(SIZE_MAX); }

FileEntry FileEntry::of(AbsolutePath path, const platform::FileStatus &status) {
  return {std::move(path), status.size, status.modified, status.changed};
}

} // namespace spelld::project
