// A cache file is a Header, the table of files, the vocabulary and then the summaries, in this
// machine's byte order. The table is a Record and a relative path for each file.
#include "server/project/index_cache.h"

#include "server/platform/file_replacement.h"
#include "server/platform/paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/xxhash.h>

#include <fcntl.h>
#include <unistd.h>

namespace spelld::project {
namespace {

namespace fs = llvm::sys::fs;

/// Changes with this layout and with what skipped_content.h skips.
constexpr int kFormatVersion = 1;
constexpr std::string_view kSuffix = ".index";
constexpr size_t kWriteSize = size_t{256} << 10;

/// Rebuilding a cache takes seconds at most, so there is little point in keeping more.
constexpr auto kMaxIdleTime = std::chrono::days(30);
constexpr uint64_t kMaxTotalSize = uint64_t{1} << 30;
/// No run takes this long to write its cache.
constexpr auto kMaxWritingTime = std::chrono::hours(1);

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
uint64_t identityOf(const std::string &root) {
  return hashOf(std::to_string(kFormatVersion) + " " +
                std::to_string(spell::Vocabulary::formatFingerprint()) + " " + root);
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

/// With an offset only if it is stored already.
StoredSummary describeSummary(const IndexedFile &file) {
  if (const auto *summary = std::get_if<spell::Summary>(&file.summary))
    return {0, summary->size(), hashOf(*summary)};
  return std::get<StoredSummary>(file.summary);
}

std::string writeTable(const std::vector<IndexedFile> &files, const std::string &root) {
  std::string table;
  for (const IndexedFile &file : files) {
    const std::string_view path = platform::relativeTo(file.entry.path, root);
    const StoredSummary summary = describeSummary(file);
    table += bytesOf(Record{file.entry.size, file.entry.modified, file.entry.changed, summary.size,
                            summary.hash, path.size()});
    table += path;
  }
  return table;
}

/// `offset` is that of the first summary.
std::vector<IndexedFile> readTable(llvm::StringRef table, const std::string &root,
                                   uint64_t offset) {
  std::vector<IndexedFile> files;
  files.reserve(table.size() / sizeof(Record));
  for (Record record; take(table, record); table = table.substr(record.pathSize)) {
    files.push_back({{platform::joinPath(root, table.take_front(record.pathSize)), record.size,
                      record.modified, record.changed},
                     StoredSummary{offset, record.summarySize, record.summaryHash}});
    offset += record.summarySize;
  }
  return files;
}

void removeUnusedCaches(llvm::StringRef folder) {
  struct Cache {
    llvm::sys::TimePoint<> used;
    uint64_t size;
    std::string path;
  };
  std::vector<Cache> caches;
  std::error_code error;
  for (fs::directory_iterator at(folder, error), end; !error && at != end; at.increment(error))
    if (const auto status = at->status();
        status &&
        (at->path().ends_with(kSuffix) || at->path().ends_with(platform::kUnfinishedSuffix)))
      caches.push_back({std::max(status->getLastAccessedTime(), status->getLastModificationTime()),
                        status->getSize(), at->path()});

  std::ranges::sort(caches, std::greater<>(), &Cache::used);
  const auto now = std::chrono::system_clock::now();
  uint64_t totalSize = 0;
  for (const Cache &cache : caches) {
    totalSize += cache.size;
    const std::chrono::hours life = cache.path.ends_with(kSuffix) ? kMaxIdleTime : kMaxWritingTime;
    if (totalSize > kMaxTotalSize || now - cache.used > life)
      ::unlink(cache.path.c_str());
  }
}

} // namespace

bool IndexedFile::isCounted() const {
  const auto *stored = std::get_if<StoredSummary>(&summary);
  return stored ? stored->size > 0 : !std::get<spell::Summary>(summary).empty();
}

IndexCache::IndexCache(std::string root) : root_(std::move(root)) {
  const std::string folder = platform::userFolder("XDG_CACHE_HOME", ".cache");
  if (!root_.empty() && !folder.empty())
    path_ = platform::joinPath(folder, "spelld/" + llvm::utohexstr(identityOf(root_), true))
                .append(kSuffix);
}

std::optional<IndexContents> IndexCache::load() {
  if (llvm::errorToBool(platform::FileDescriptor::open(path_, O_RDONLY).moveInto(file_)))
    return std::nullopt;
  fs::file_status status;
  if (fs::status(file_.number(), status) || !fs::is_regular_file(status))
    return std::nullopt;
  const auto mapped = llvm::MemoryBuffer::getOpenFile(file_.number(), path_, status.getSize(),
                                                      /*RequiresNullTerminator=*/false);
  llvm::StringRef bytes = mapped ? (*mapped)->getBuffer() : "";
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
  if (llvm::errorToBool(file_.readAt(stored->offset, stored->size, summary)) ||
      hashOf(summary) != stored->hash)
    return std::nullopt;
  return summary;
}

void IndexCache::save(IndexContents &contents) {
  if (std::optional<Written> written = replaceFile(contents)) {
    file_ = std::move(written->file);
    contents.files = readTable(written->table, root_, written->firstSummary);
  }
}

std::optional<IndexCache::Written> IndexCache::replaceFile(const IndexContents &contents) const {
  // The words of private source are for its owner's eyes only.
  if (path_.empty() || fs::create_directories(platform::folderOf(path_), true, fs::owner_all))
    return std::nullopt;
  std::optional<Written> written = llvm::expectedToOptional(write(contents));
  removeUnusedCaches(platform::folderOf(path_));
  return written;
}

llvm::Expected<IndexCache::Written> IndexCache::write(const IndexContents &contents) const {
  platform::UnfinishedFile next;
  if (llvm::Error error = next.createBeside(path_, fs::owner_read | fs::owner_write))
    return error;
  uint64_t written = 0;
  const auto append = [&](std::string_view bytes) {
    return next.file().writeAt(std::exchange(written, written + bytes.size()), bytes);
  };

  std::string table = writeTable(contents.files, root_);
  const std::string words = contents.vocabulary.serialize();
  const Header header{identityOf(root_), table.size(), hashOf(table), words.size(), hashOf(words)};
  for (const std::string_view part : {bytesOf(header), {table}, {words}})
    if (llvm::Error error = append(part))
      return error;
  const uint64_t firstSummary = written;

  std::string pending;
  for (const IndexedFile &file : contents.files) {
    const std::optional<spell::Summary> summary = summaryOf(file);
    if (!summary) {
      ::unlink(path_.c_str());
      return llvm::createStringError("the old cache is damaged");
    }
    pending += *summary;
    if (pending.size() < kWriteSize && &file != &contents.files.back())
      continue;
    if (llvm::Error error = append(pending))
      return error;
    pending.clear();
  }
  // No fsync: the hashes catch what a power cut leaves.
  if (llvm::Error error = next.renameTo(path_))
    return error;
  return Written{std::move(next.file()), std::move(table), firstSummary};
}

} // namespace spelld::project
