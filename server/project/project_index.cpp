#include "server/project/project_index.h"

#include "server/platform/log.h"
#include "server/platform/parallel.h"
#include "server/project/cache_folder.h"
#include "server/project/skipped_content.h"
#include "spell/checker.h"

#include <llvm/Support/xxhash.h>

#include <atomic>
#include <numeric>
#include <thread>

namespace spelld::project {
namespace {

bool isUpToDate(const FileEntry &known, const FileEntry &current) {
  return known.changed == current.changed && known.changed != 0 &&
         known.modified == current.modified && known.size == current.size;
}

uint64_t totalSizeOf(const std::vector<FileEntry> &files) {
  return std::transform_reduce(files.begin(), files.end(), uint64_t{0}, std::plus<>(),
                               std::mem_fn(&FileEntry::size));
}

/// Past the limit, files are taken in the order of their paths' hashes: an even sample of the
/// project, the same in every checkout, in which an edit adds or drops only the last few files.
std::vector<FileEntry> withinLimits(std::vector<FileEntry> files, const AbsolutePath &root,
                                    const IndexLimits &limits) {
  std::erase_if(files, [&](const FileEntry &file) {
    if (file.size > limits.fileSize)
      platform::logDebug("not indexing ", file.path, ": it is larger than ", limits.fileSize,
                         " bytes");
    return file.size > limits.fileSize;
  });
  if (totalSizeOf(files) <= limits.totalSize)
    return files;
  platform::logInfo("indexing only a sample of the files, because they hold more than ",
                    limits.totalSize, " bytes");
  const auto rankOf = [&](const FileEntry &file) {
    return llvm::xxh3_64bits(llvm::StringRef(root.empty()
                                                 ? std::string_view(file.path.string()).substr(1)
                                                 : file.path.relativeTo(root)));
  };
  std::vector<std::pair<uint64_t, uint64_t>> sizesByRank;
  sizesByRank.reserve(files.size());
  for (const FileEntry &file : files)
    sizesByRank.emplace_back(rankOf(file), file.size);
  std::ranges::sort(sizesByRank);
  auto firstLeftOut = sizesByRank.begin();
  for (uint64_t size = 0; (size += firstLeftOut->second) <= limits.totalSize;)
    ++firstLeftOut;
  std::erase_if(files, [&](const FileEntry &file) { return rankOf(file) >= firstLeftOut->first; });
  return files;
}

/// `buffer` goes from one file to the next, so that it stays in the processor's cache.
spell::Summary readSummary(FileEntry &file, const Summarizer &summarize, std::string &buffer) {
  auto content = llvm::expectedToOptional(readUnlessSkipped(file.path, std::exchange(buffer, {})));
  if (!content)
    file.changed = 0; // The next attempt may succeed.
  if (!content || !*content)
    return {};
  buffer = std::move((*content)->text);
  return summarize ? summarize(file.path, buffer)
                   : spell::summarize(buffer, spell::languageOf(file.path.string(), buffer));
}

const AbsolutePath &pathOf(const IndexedFile &file) { return file.entry.path; }

} // namespace

ProjectIndex ProjectIndex::build(config::Configuration &configuration, const Progress &progress,
                                 const Summarizer &summarize, const IndexLimits &limits) {
  ProjectIndex index = buildUnsaved(configuration, progress, summarize, limits, std::nullopt);
  if (index.isWorthSaving_)
    index.save();
  return index;
}

ProjectIndex ProjectIndex::buildUnsaved(config::Configuration &configuration,
                                        const Progress &progress, const Summarizer &summarize,
                                        const IndexLimits &limits, std::optional<Listing> listing) {
  ProjectIndex index;
  if (configuration.root().empty())
    return index;
  index.root_ = configuration.root();
  index.limits_ = limits;
  index.cache_ = IndexCache(index.root_);

  std::thread loader([&] { index.contents_ = index.cache_.load().value_or(IndexContents()); });
  if (!listing || listing->names >= limits.names)
    listing = listFilesToCheck(configuration, index.root_, limits.names);
  if (listing->names >= limits.names)
    platform::logInfo("indexing only part of ", index.root_, ", because it holds more than ",
                      limits.names, " files and folders");
  std::vector<FileEntry> files = withinLimits(std::move(listing->files), index.root_, limits);
  loader.join();

  const ReadOptions options{progress, summarize, listing->startTime};
  const uint64_t totalSize = totalSizeOf(files);
  if (index.update(std::move(files), options) == UpdateResult::GivenUp)
    return {};
  index.isWorthSaving_ = isWorthSaving(index.unsavedWork_, totalSize);
  return index;
}

void ProjectIndex::saveCopy() const {
  if (isWorthSaving_)
    cache_.saveCopy(contents_);
}

void ProjectIndex::save() {
  cache_.save(contents_);
  isWorthSaving_ = false;
}

ProjectIndex ProjectIndex::ofFiles(std::vector<FileEntry> files, const Progress &progress,
                                   const Summarizer &summarize) {
  ProjectIndex index;
  const UpdateResult update = index.update(withinLimits(std::move(files), {}, index.limits_),
                                           {progress, summarize, platform::currentFileTime()});
  return update == UpdateResult::GivenUp ? ProjectIndex() : std::move(index);
}

bool ProjectIndex::counts(const AbsolutePath &path) const {
  const std::optional<size_t> at = find(path);
  return at && contents_.files[*at].isCounted();
}

spell::Summary ProjectIndex::summaryOf(const AbsolutePath &path) const {
  const std::optional<size_t> at = find(path);
  return at ? cache_.summaryOf(contents_.files[*at]).value_or("") : "";
}

bool ProjectIndex::refresh(config::Configuration &configuration, const AbsolutePath &path) {
  if (root_.empty() || !path.isWithin(root_))
    return false;
  const std::optional<size_t> known = find(path);
  const AbsolutePath part = path.fileName() == ".gitignore" ? path.parent()
                            : known                         ? pathOf(contents_.files[*known])
                                                            : path;
  const platform::FileTime startTime = platform::currentFileTime();
  std::vector<FileEntry> listed = listPartOfProject(configuration, part, limits_.names);
  const auto isInPart = [&](const AbsolutePath &file) { return file.isWithin(part); };
  if (listed.empty() && std::ranges::none_of(contents_.files, isInPart, pathOf))
    return false;

  std::vector<FileEntry> files = entries();
  std::erase_if(files, [&](const FileEntry &file) { return isInPart(file.path); });
  files.insert(files.end(), listed.begin(), listed.end());
  std::ranges::sort(files, {}, &FileEntry::path);
  return update(withinLimits(std::move(files), root_, limits_), {{}, {}, startTime}) ==
         UpdateResult::Changed;
}

void ProjectIndex::countInstead(std::span<const UnsavedFile> unsaved) {
  const auto isDamaged = [&](const UnsavedFile &other) {
    return counts(other.path) && summaryOf(other.path).empty();
  };
  if (std::ranges::any_of(unsaved, isDamaged)) {
    rebuild(entries(), {{}, {}, platform::currentFileTime()});
    isWorthSaving_ = true;
  }
  // The cache must describe the saved files, so it is written before any are replaced.
  if (isWorthSaving_ && !unsaved.empty())
    save();
  for (const UnsavedFile &other : unsaved) {
    if (!counts(other.path))
      continue;
    contents_.vocabulary.remove(summaryOf(other.path));
    contents_.vocabulary.add(other.summary);
    IndexedFile &file = contents_.files[*find(other.path)];
    file.entry.changed = 0;
    file.summary = other.summary;
  }
}

ProjectIndex::UpdateResult ProjectIndex::update(std::vector<FileEntry> wanted,
                                                const ReadOptions &options) {
  SPELLD_ASSERT(std::ranges::is_sorted(wanted, {}, &FileEntry::path));
  // Both lists are sorted, so one pass pairs them.
  std::vector<IndexedFile *> kept(wanted.size());
  std::vector<spell::Summary> outdated;
  size_t at = 0;
  for (IndexedFile &file : contents_.files) {
    int order = 1;
    while (at < wanted.size() &&
           (order = wanted[at].path.string().compare(pathOf(file).string())) < 0)
      ++at;
    if (order == 0 && isUpToDate(file.entry, wanted[at])) {
      kept[at++] = &file;
    } else if (std::optional<spell::Summary> summary = cache_.summaryOf(file)) {
      unsavedWork_ += summary->size();
      outdated.push_back(std::move(*summary));
    } else {
      return rebuild(std::move(wanted), options);
    }
  }
  // After a fresh checkout every file is outdated, and starting empty is quicker than subtracting
  // each.
  if (outdated.size() == contents_.files.size())
    contents_.vocabulary = {};
  else
    for (const spell::Summary &summary : outdated)
      contents_.vocabulary.remove(summary);

  std::vector<IndexedFile> files;
  files.reserve(wanted.size());
  std::vector<IndexedFile *> unread;
  for (at = 0; at < wanted.size(); ++at) {
    files.push_back(kept[at] ? std::move(*kept[at]) : IndexedFile{std::move(wanted[at])});
    if (!kept[at])
      unread.push_back(&files.back());
  }
  contents_.files = std::move(files);
  platform::logInfo("files in the index: ", wanted.size(),
                    ", of which to be read: ", unread.size());
  if (!read(unread, options))
    return UpdateResult::GivenUp;
  const auto summaryIn = [](IndexedFile *file) -> auto & { return std::get<0>(file->summary); };
  return std::ranges::equal(outdated, unread, {}, {}, summaryIn) ? UpdateResult::Unchanged
                                                                 : UpdateResult::Changed;
}

bool ProjectIndex::read(std::span<IndexedFile *const> files, const ReadOptions &options) {
  std::vector<spell::Vocabulary> others(
      std::clamp<size_t>(files.size(), 1, platform::workerCount()) - 1);
  std::vector<std::string> buffers(others.size() + 1);
  std::atomic<size_t> done = 0;
  std::atomic<bool> givenUp = false;
  platform::forEachInParallel(files.size(), [&](size_t at, unsigned worker) {
    if (givenUp)
      return;
    IndexedFile &file = *files[at];
    spell::Summary summary = readSummary(file.entry, options.summarize, buffers[worker]);
    (worker == 0 ? contents_.vocabulary : others[worker - 1]).add(summary);
    file.summary = std::move(summary);
    if (!hasSettled(file.entry, options.startTime))
      file.entry.changed = 0;
    if (options.progress && !options.progress(++done, files.size()))
      givenUp = true;
  });
  for (const spell::Vocabulary &other : others)
    contents_.vocabulary.merge(other);
  for (const IndexedFile *file : files)
    unsavedWork_ += costOfReading(file->entry);
  return !givenUp;
}

ProjectIndex::UpdateResult ProjectIndex::rebuild(std::vector<FileEntry> wanted,
                                                 const ReadOptions &options) {
  contents_ = {};
  return update(std::move(wanted), options);
}

std::vector<FileEntry> ProjectIndex::entries() const {
  std::vector<FileEntry> entries;
  entries.reserve(contents_.files.size());
  for (const IndexedFile &file : contents_.files)
    entries.push_back(file.entry);
  return entries;
}

std::optional<size_t> ProjectIndex::find(const AbsolutePath &path) const {
  const auto lookUp = [&](const AbsolutePath &key) -> std::optional<size_t> {
    const auto found = std::ranges::lower_bound(contents_.files, key, {}, pathOf);
    if (found == contents_.files.end() || pathOf(*found) != key)
      return std::nullopt;
    return found - contents_.files.begin();
  };
  if (const std::optional<size_t> at = lookUp(path); at || root_.empty())
    return at;
  // A file that is reached through a link is counted under its own name.
  const platform::Result<AbsolutePath> realPath = platform::realPath(path);
  const platform::Result<AbsolutePath> realRoot = platform::realPath(root_);
  if (!realPath || !realRoot || !realPath->isUnder(*realRoot))
    return std::nullopt;
  return lookUp(root_ / realPath->relativeTo(*realRoot));
}

} // namespace spelld::project
