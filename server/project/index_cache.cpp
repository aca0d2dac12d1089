// A cache file is a Header, the table of files, the vocabulary and then the summaries, in this
// machine's byte order. The table is a Record and a relative path for each file.
#include "server/project/index_cache.h"

#include "server/platform/file_replacement.h"
#include "server/platform/log.h"
#include "server/project/cache_folder.h"

#include <llvm/Support/Error.h>
#include <llvm/Support/xxhash.h>

#include <tuple>

namespace spelld::project {
namespace {

/// Changes with this layout and with what skipped_content.h skips.
constexpr int kFormatVersion = 2;
constexpr size_t kWriteSize = size_t{256} << 10;

struct Header {
  uint64_t identity;
  uint64_t tableSize;
  uint64_t tableHash;
  uint64_t vocabularySize;
  uint64_t vocabularyHash;
};

struct Record {
  uint64_t size;
  int64_t modified;
  int64_t changed;
  uint64_t summarySize;
  uint64_t summaryHash;
  uint64_t pathSize;
};

uint64_t hashOf(llvm::StringRef bytes) { return llvm::xxh3_64bits(bytes); }

/// Tells this project's cache from another's, and from one that another build wrote.
uint64_t identityOf(const AbsolutePath &root) {
  return hashOf(std::to_string(kFormatVersion) + " " +
                std::to_string(spell::Vocabulary::formatFingerprint()) + " " + root.string());
}

template <typename Plain> std::string_view bytesOf(const Plain &value) {
  return {reinterpret_cast<const char *>(&value), sizeof value};
}

template <typename Plain> bool take(llvm::StringRef &bytes, Plain &value) {
  if (bytes.size() < sizeof value)
    return false;
  std::string_view(bytes).copy(reinterpret_cast<char *>(&value), sizeof value);
  bytes = bytes.drop_front(sizeof value);
  return true;
}

/// The offset is 0 for a summary that is still in memory.
StoredSummary describeSummary(const IndexedFile &file) {
  if (const auto *summary = std::get_if<spell::Summary>(&file.summary))
    return {0, summary->size(), hashOf(*summary)};
  return std::get<StoredSummary>(file.summary);
}

std::string writeTable(const std::vector<IndexedFile> &files, const AbsolutePath &root) {
  std::string table;
  for (const IndexedFile &file : files) {
    const std::string_view path = file.entry.path.relativeTo(root);
    const StoredSummary summary = describeSummary(file);
    table += bytesOf(Record{file.entry.size, file.entry.modified, file.entry.changed, summary.size,
                            summary.hash, path.size()});
    table += path;
  }
  return table;
}

/// `offset` is that of the first summary.
std::vector<IndexedFile> readTable(llvm::StringRef table, const AbsolutePath &root,
                                   uint64_t offset) {
  std::vector<IndexedFile> files;
  files.reserve(table.size() / sizeof(Record));
  for (Record record; take(table, record); table = table.substr(record.pathSize)) {
    files.push_back(
        {{root / table.take_front(record.pathSize), record.size, record.modified, record.changed},
         StoredSummary{offset, record.summarySize, record.summaryHash}});
    offset += record.summarySize;
  }
  return files;
}

} // namespace

bool IndexedFile::isCounted() const {
  const auto *stored = std::get_if<StoredSummary>(&summary);
  return stored ? stored->size > 0 : !std::get<spell::Summary>(summary).empty();
}

IndexCache::IndexCache(AbsolutePath root) : root_(std::move(root)) {
  if (!root_.empty())
    path_ = cachePathOf(CacheKind::Index, identityOf(root_));
}

std::optional<IndexContents> IndexCache::load() {
  platform::Result<platform::File> file = platform::File::openToRead(path_);
  if (!file) {
    platform::logInfo("no cache at ", path_, ": ", file.error().message());
    return std::nullopt;
  }
  file_ = std::move(*file);
  std::optional<IndexContents> contents = readContents();
  platform::logInfo(contents ? "using the cache " : "ignoring the damaged cache ", path_);
  return contents;
}

std::optional<IndexContents> IndexCache::readContents() const {
  const platform::Result<platform::MappedFile> mapped = platform::MappedFile::map(file_);
  llvm::StringRef bytes = mapped ? mapped->bytes() : "";
  Header header;
  if (!take(bytes, header) || header.identity != identityOf(root_))
    return std::nullopt;

  const llvm::StringRef table = bytes.take_front(header.tableSize);
  const llvm::StringRef words = bytes.substr(header.tableSize, header.vocabularySize);
  if (hashOf(table) != header.tableHash || hashOf(words) != header.vocabularyHash)
    return std::nullopt;
  std::optional<spell::Vocabulary> vocabulary = spell::Vocabulary::deserialize(words);
  if (!vocabulary)
    return std::nullopt;
  return IndexContents{readTable(table, root_, sizeof header + table.size() + words.size()),
                       std::move(*vocabulary)};
}

std::optional<spell::Summary> IndexCache::summaryOf(const IndexedFile &file) const {
  const auto *stored = std::get_if<StoredSummary>(&file.summary);
  if (!stored)
    return std::get<spell::Summary>(file.summary);
  spell::Summary summary;
  if (file_.readAt(stored->offset, stored->size, summary) || hashOf(summary) != stored->hash)
    return std::nullopt;
  return summary;
}

void IndexCache::save(IndexContents &contents) {
  if (std::optional<WrittenFile> written = replaceFile(contents)) {
    file_ = std::move(written->file);
    contents.files = readTable(written->table, root_, written->firstSummary);
  }
}

std::optional<IndexCache::WrittenFile>
IndexCache::replaceFile(const IndexContents &contents) const {
  if (path_.empty())
    return std::nullopt;
  llvm::Expected<WrittenFile> written = write(contents);
  removeUnusedCaches(path_.parent());
  if (!written) {
    platform::logInfo("cannot write the cache ", path_, ": ", llvm::toString(written.takeError()));
    return std::nullopt;
  }
  platform::logInfo("wrote the cache ", path_);
  return std::move(*written);
}

llvm::Expected<IndexCache::WrittenFile> IndexCache::write(const IndexContents &contents) const {
  // The cache holds the words of source code that may be private.
  constexpr platform::Access kAccess = platform::Access::OwnerOnly;
  if (const std::error_code error = platform::createFolders(path_.parent(), kAccess))
    return llvm::errorCodeToError(error);
  platform::UnfinishedFile next;
  if (const std::error_code error = next.createBeside(path_, kAccess))
    return llvm::errorCodeToError(error);
  uint64_t written = 0;
  const auto append = [&](std::string_view bytes) {
    return next.file().writeAt(std::exchange(written, written + bytes.size()), bytes);
  };

  std::string table = writeTable(contents.files, root_);
  const std::string words = contents.vocabulary.serialize();
  const Header header{identityOf(root_), table.size(), hashOf(table), words.size(), hashOf(words)};
  for (const std::string_view part : {bytesOf(header), {table}, {words}})
    if (const std::error_code error = append(part))
      return llvm::errorCodeToError(error);
  const uint64_t firstSummary = written;

  std::string pending;
  for (const IndexedFile &file : contents.files) {
    const std::optional<spell::Summary> summary = summaryOf(file);
    if (!summary) {
      std::ignore = platform::removeFile(path_);
      return llvm::createStringError("the old cache is damaged");
    }
    pending += *summary;
    if (pending.size() < kWriteSize && &file != &contents.files.back())
      continue;
    if (const std::error_code error = append(pending))
      return llvm::errorCodeToError(error);
    pending.clear();
  }
  // No fsync: the hashes catch what a power cut leaves.
  if (const std::error_code error = next.renameTo(path_))
    return llvm::errorCodeToError(error);
  return WrittenFile{std::move(next.file()), std::move(table), firstSummary};
}

} // namespace spelld::project
