#pragma once

#include "server/platform/file.h"
#include "server/project/walk.h"
#include "spell/lexicon/vocabulary.h"

#include <llvm/Support/Error.h>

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
  /// Its status from before it was read. `changed` is 0 if the file must be read again next time.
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
  explicit IndexCache(AbsolutePath root = {});

  /// Summaries stay on the disk until they are asked for, which is only when their file changes.
  std::optional<IndexContents> load();
  /// Gives nothing if the stored bytes are damaged. Thread-safe.
  std::optional<spell::Summary> summaryOf(const IndexedFile &file) const;
  /// On success the summaries move out of memory. Also removes caches that nobody uses.
  void save(IndexContents &contents);
  /// The same, but leaves this cache and the summaries as they are. Thread-safe.
  void saveCopy(const IndexContents &contents) const { replaceFile(contents); }

private:
  struct WrittenFile {
    platform::File file;
    std::string table;
    uint64_t firstSummary;
  };
  std::optional<IndexContents> readContents() const;
  std::optional<WrittenFile> replaceFile(const IndexContents &contents) const;
  llvm::Expected<WrittenFile> write(const IndexContents &contents) const;

  AbsolutePath root_;
  AbsolutePath path_;
  platform::File file_;
};

} // namespace spelld::project
