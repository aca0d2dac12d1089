#pragma once

#include "server/platform/file.h"
#include "server/project/walk.h"
#include "spell/scan/scan.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace spelld::project {

/// What the last check of some folders learned: the scan of each file, and which suspects are
/// jargon. It holds no verdict on a mistake, so each run judges those against the project as it is
/// now. The file is only ever replaced whole, and any failure only means that there is no cache.
class ScanCache {
public:
  struct Entry {
    /// Absent for a file that is skipped for its content.
    std::optional<spell::Scan> scan;
    uint64_t textHash = 0;
    /// Whether the index counts the file. If not, `uncounted` is its summary.
    bool isCounted = false;
    spell::Summary uncounted;
  };

  /// Loads the cache of `folders`, of which `fileCount` files are to be checked, from now on. With
  /// no folders, nothing is loaded or saved. An editor has settings of its own, and so its own
  /// cache.
  ScanCache(std::span<const AbsolutePath> folders, bool isForEditor, size_t fileCount);

  // `number` is the file's place among those to be checked, which are sorted by path. Different
  // threads may ask about different files.

  /// Gives nothing unless the file and its settings are as they were.
  std::optional<Entry> find(size_t number, const FileEntry &file, const config::Settings &settings);
  /// `file` is the status from before it was read.
  void add(size_t number, const FileEntry &file, const config::Settings &settings,
           const Entry &entry);

  /// For `spell::Checker`.
  std::string_view knownJargon() const { return knownJargon_; }

  bool isWorthSaving() const;
  /// Keeps the files that were found or added.
  void save(std::string_view knownJargon) const;

private:
  struct Record {
    std::string_view path;
    /// A hash of the file's status and its settings.
    uint64_t stamp = 0;
    std::string_view entry;
  };
  struct Slot {
    const Record *found = nullptr;
    /// The bytes of a new record.
    std::string added;
    uint64_t cost = 0;
  };

  bool load(const platform::File &file);

  const platform::FileTime startTime_ = platform::currentFileTime();
  uint64_t identity_ = 0;
  AbsolutePath path_;
  std::optional<platform::MappedFile> mapped_;
  /// These point into the mapped file. The records are sorted by path.
  std::string_view knownJargon_;
  std::vector<Record> records_;
  std::vector<Slot> slots_;
};

} // namespace spelld::project
