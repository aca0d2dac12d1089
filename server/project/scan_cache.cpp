// A cache file is its identity, a hash of all that follows, the known jargon, and then a Record for
// each file.
#include "server/project/scan_cache.h"

#include "server/config/digest.h"
#include "server/platform/file_replacement.h"
#include "server/platform/log.h"
#include "server/project/cache_folder.h"
#include "server/project/checker_digest.h"
#include "spell/lexicon/vocabulary.h"
#include "spell/scan/stored_scan.h"
#include "support/byte_stream.h"

#include <algorithm>

namespace spelld::project {
namespace {

uint64_t hashOf(std::string_view bytes) { return llvm::xxh3_64bits(llvm::StringRef(bytes)); }

uint64_t stampOf(const FileEntry &file, const config::Settings &settings) {
  config::Digest stamp{settings.digest};
  stamp.add(file.size);
  stamp.add(file.modified);
  stamp.add(file.changed);
  return stamp.value;
}

std::error_code writeCache(const AbsolutePath &path, std::string_view head, std::string_view body) {
  // The cache holds the words of source code that may be private.
  constexpr platform::Access kAccess = platform::Access::OwnerOnly;
  platform::UnfinishedFile next;
  std::error_code error = platform::createFolders(path.parent(), kAccess);
  error = error ? error : next.createBeside(path, kAccess);
  error = error ? error : next.file().writeAt(0, head);
  error = error ? error : next.file().writeAt(head.size(), body);
  // No fsync: the hash catches what a power cut leaves.
  return error ? error : next.renameTo(path);
}

} // namespace

ScanCache::ScanCache(std::span<const AbsolutePath> folders, bool isForEditor, size_t fileCount) {
  if (folders.empty())
    return;
  config::Digest identity{spell::Vocabulary::formatFingerprint()};
  identity.add(checkerDigest());
  identity.add(isForEditor ? "editor" : "command");
  for (const AbsolutePath &folder : folders)
    identity.add(folder.string());
  identity_ = identity.value;
  path_ = cachePathOf(CacheKind::Scans, identity_);
  slots_.resize(path_.empty() ? 0 : fileCount);
  if (const platform::Result<platform::File> file = platform::File::openToRead(path_))
    platform::logInfo(load(*file) ? "using the cache " : "ignoring the damaged cache ", path_);
  else
    platform::logInfo("no cache at ", path_, ": ", file.error().message());
}

bool ScanCache::load(const platform::File &file) {
  platform::Result<platform::MappedFile> mapped = platform::MappedFile::map(file);
  if (!mapped)
    return false;
  ByteReader reader{mapped_.emplace(std::move(*mapped)).bytes()};
  uint64_t identity = 0;
  uint64_t hash = 0;
  if (!reader.read(identity, hash) || identity != identity_ || hash != hashOf(reader.bytes) ||
      !reader.read(knownJargon_))
    return false;
  for (Record record; reader.read(record.path, record.stamp, record.entry);)
    records_.push_back(record);
  return true;
}

std::optional<ScanCache::Entry> ScanCache::find(size_t number, const FileEntry &file,
                                                const config::Settings &settings) {
  const std::string_view path = file.path.string();
  const auto record = std::ranges::lower_bound(records_, path, {}, &Record::path);
  if (record == records_.end() || record->path != path || record->stamp != stampOf(file, settings))
    return std::nullopt;
  Entry entry;
  std::string_view scan;
  if (!ByteReader{record->entry}.read(entry.textHash, entry.isCounted, entry.uncounted, scan))
    return std::nullopt;
  if (!scan.empty()) {
    entry.scan = spell::deserializeScan(scan);
    if (!entry.scan)
      return std::nullopt;
  }
  slots_[number] = {.found = &*record, .cost = costOfReading(file)};
  return entry;
}

void ScanCache::add(size_t number, const FileEntry &file, const config::Settings &settings,
                    const Entry &entry) {
  if (slots_.empty() || !hasSettled(file, startTime_))
    return;
  const std::optional<std::string> scan = entry.scan ? spell::serializeScan(*entry.scan) : "";
  if (!scan)
    return;
  ByteWriter bytes;
  bytes.write(entry.textHash, entry.isCounted, entry.uncounted, *scan);
  ByteWriter record;
  record.write(file.path.string(), stampOf(file, settings), bytes.bytes);
  slots_[number] = {.added = std::move(record.bytes), .cost = costOfReading(file)};
}

bool ScanCache::isWorthSaving() const {
  uint64_t unsaved = 0;
  uint64_t total = 0;
  for (const Slot &slot : slots_) {
    total += slot.cost;
    unsaved += slot.found ? 0 : slot.cost;
  }
  return project::isWorthSaving(unsaved, total);
}

void ScanCache::save(std::string_view knownJargon) const {
  size_t size = knownJargon.size() + sizeof(uint32_t);
  for (const Slot &slot : slots_)
    size += slot.found ? sizeof(Record) + slot.found->path.size() + slot.found->entry.size()
                       : slot.added.size();
  ByteWriter body;
  body.bytes.reserve(size);
  body.write(knownJargon);
  for (const Slot &slot : slots_) {
    if (slot.found)
      body.write(slot.found->path, slot.found->stamp, slot.found->entry);
    else
      body.bytes += slot.added;
  }
  ByteWriter head;
  head.write(identity_, hashOf(body.bytes));
  if (const std::error_code error = writeCache(path_, head.bytes, body.bytes))
    platform::logInfo("cannot write the cache ", path_, ": ", error.message());
  else
    platform::logInfo("wrote the cache ", path_);
  removeUnusedCaches(path_.parent());
}

} // namespace spelld::project
