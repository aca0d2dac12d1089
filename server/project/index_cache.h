#pragma once

#include "server/platform/file_descriptor.h"
#include "server/project/walk.h"
#include "spell/lexicon/vocabulary.h"

#include <optional>
#include <variant>
#include <vector>

namespace spelld::project {

/// Where a summary lies in the cache file.
struct StoredSummary {
  uint64_t offset = 0;
  uint64_t size = 0;
  uint64_t hash = 0;
};

struct IndexedFile {
  /// As it was before it was read. `changed` is 0 if that proves nothing about its content.
  FileEntry entry;
  /// Empty for a file that is skipped for its content.
  std::variant<spell::Summary, StoredSummary> summary;

  bool isCounted() const;
};

struct IndexContents {
  /// Sorted by path.
  std::vector<IndexedFile> files;
  spell::Vocabulary vocabulary;
};

/// The one file under `$XDG_CACHE_HOME/spelld` that holds a project's index. It is only ever
/// replaced whole and is kept open, so other runs cannot change what this one sees. Every part
/// carries a hash; any failure only means that there is no cache.
class IndexCache {
public:
  /// With an empty `root`, nothing is loaded or saved.
  explicit IndexCache(std::string root = "");

  /// Summaries stay on the disk until they are asked for, which is only when their file changes.
  std::optional<IndexContents> load();
  /// Gives nothing if the stored bytes are damaged. Thread-safe.
  std::optional<spell::Summary> summaryOf(const IndexedFile &file) const;
  /// On success the summaries move out of memory. Also removes caches that nobody uses.
  void save(IndexContents &contents);
  /// The same, but leaves this cache and the summaries as they are. Thread-safe.
  void saveCopy(const IndexContents &contents) const { replaceFile(contents); }

private:
  struct Written {
    platform::FileDescriptor file;
    std::string table;
    uint64_t firstSummary;
  };
  std::optional<Written> replaceFile(const IndexContents &contents) const;
  llvm::Expected<Written> write(const IndexContents &contents) const;

  std::string root_;
  std::string path_;
  platform::FileDescriptor file_;
};

} // namespace spelld::project
