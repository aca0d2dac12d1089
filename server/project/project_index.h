#pragma once

#include "server/config/configuration.h"
#include "server/project/index_cache.h"
#include "spell/lexicon/vocabulary.h"

#include <functional>
#include <span>
#include <string>

namespace spelld::project {

/// Told how many files are done, from any thread. Returns false to give up.
using Progress = std::function<bool(size_t done, size_t total)>;

/// Called instead of `spell::summarize`, so that a file that is also to be checked is read and
/// scanned only once. Called from any thread.
using Summarizer = std::function<spell::Summary(const AbsolutePath &path, std::string_view text)>;

/// What bounds the work of indexing. Files that are left out are still checked.
struct IndexLimits {
  /// A few seconds of work, and ample evidence of how a project uses its words.
  uint64_t totalSize = uint64_t{150} << 20;
  /// A larger file is data or an amalgamation, and would crowd out the source.
  uint64_t fileSize = uint64_t{4} << 20;
  /// More than the largest repositories hold, and about a second of walking.
  size_t names = 250'000;
};

/// The vocabulary of a project's saved files, up to a fixed amount of text. Const members are
/// thread-safe.
class ProjectIndex {
public:
  /// An empty index.
  ProjectIndex() = default;
  /// Walks the project, reads what the cache lacks and updates the cache. Blocks until done. If
  /// `progress` gives up, the index is empty.
  static ProjectIndex build(config::Configuration &configuration, const Progress &progress = {},
                            const Summarizer &summarize = {}, const IndexLimits &limits = {});
  /// The same, but leaves the cache to `saveCopy`. Given a `listing` of the root, it does not
  /// walk again.
  static ProjectIndex buildUnsaved(config::Configuration &configuration, const Progress &progress,
                                   const Summarizer &summarize, const IndexLimits &limits,
                                   std::optional<Listing> listing);
  /// For files that have no project. `files` is sorted, and nothing is cached.
  static ProjectIndex ofFiles(std::vector<FileEntry> files, const Progress &progress,
                              const Summarizer &summarize);

  /// Updates the cache if that is worth it, while other threads may use the index.
  void saveCopy() const;

  const spell::Vocabulary &vocabulary() const { return contents_.vocabulary; }
  bool counts(const AbsolutePath &path) const;
  /// What the vocabulary holds for a file; empty if it is not counted.
  spell::Summary summaryOf(const AbsolutePath &path) const;

  /// Reads a file or a folder again after it was saved, created or deleted. Returns whether
  /// anything changed.
  bool refresh(config::Configuration &configuration, const AbsolutePath &path);

  struct UnsavedFile {
    AbsolutePath path;
    spell::Summary summary;
  };
  /// Counts other text, such as what is staged, in place of those files that are counted.
  void countInstead(std::span<const UnsavedFile> unsaved);

private:
  enum class UpdateResult { Unchanged, Changed, GivenUp };
  struct ReadOptions {
    const Progress &progress;
    const Summarizer &summarize;
    /// Taken before the files were listed.
    platform::FileTime startTime;
  };

  void save();
  /// Adds, removes and rereads files until the index holds just the `wanted` ones, which are
  /// sorted.
  UpdateResult update(std::vector<FileEntry> wanted, const ReadOptions &options);
  bool read(std::span<IndexedFile *const> files, const ReadOptions &options);
  /// Starts again from the files themselves, when a stored summary turns out to be damaged.
  UpdateResult rebuild(std::vector<FileEntry> wanted, const ReadOptions &options);
  std::vector<FileEntry> entries() const;
  std::optional<size_t> find(const AbsolutePath &path) const;

  AbsolutePath root_;
  IndexLimits limits_;
  IndexContents contents_;
  IndexCache cache_;
  /// The cost of the work that saving the cache would spare the next run, in bytes of text.
  uint64_t unsavedWork_ = 0;
  bool isWorthSaving_ = false;
};

} // namespace spelld::project
