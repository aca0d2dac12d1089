#include "server/project/cache_folder.h"

#include "server/platform/environment.h"
#include "server/platform/file_replacement.h"

#include <llvm/ADT/StringExtras.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <tuple>

namespace spelld::project {
namespace {

using namespace std::chrono_literals;

/// In the order of `CacheKind`.
constexpr std::string_view kSuffixes[] = {".index", ".scans"};

/// Rebuilding a cache takes seconds at most, so there is little point in keeping more.
constexpr auto kMaxIdleTime = std::chrono::days(30);
constexpr uint64_t kMaxTotalSize = uint64_t{1} << 30;
/// No run takes this long to write its cache.
constexpr auto kMaxWritingTime = std::chrono::hours(1);

bool isCacheName(std::string_view name) {
  return std::ranges::any_of(kSuffixes, [&](std::string_view end) { return name.ends_with(end); });
}

} // namespace

AbsolutePath cachePathOf(CacheKind kind, uint64_t identity) {
  return platform::userCacheFolder() / "spelld" /
         llvm::utohexstr(identity, true).append(kSuffixes[static_cast<size_t>(kind)]);
}

void removeUnusedCaches(const AbsolutePath &folder) {
  struct Cache {
    platform::FileTime used;
    uint64_t size;
    std::string name;
  };
  platform::Result<platform::OpenFolder> opened = platform::OpenFolder::open(folder);
  if (!opened)
    return;
  std::vector<Cache> caches;
  for (const auto &[name, type] : opened->readEntries())
    if (isCacheName(name) || name.ends_with(platform::kUnfinishedSuffix))
      if (const auto status = opened->statusOfEntry(name))
        caches.push_back({std::max(status->accessed, status->modified), status->size, name});

  std::ranges::sort(caches, std::greater<>(), &Cache::used);
  const platform::FileTime now = platform::currentFileTime();
  uint64_t totalSize = 0;
  for (const Cache &cache : caches) {
    totalSize += cache.size;
    const std::chrono::nanoseconds life = isCacheName(cache.name) ? kMaxIdleTime : kMaxWritingTime;
    if (totalSize > kMaxTotalSize || cache.used < now - life.count())
      std::ignore = platform::removeFile(folder / cache.name);
  }
}

bool hasSettled(const FileEntry &file, platform::FileTime startTime) {
  // A second edit within one tick of the file system's clock leaves the times as they were, so
  // those of a file that has only just changed prove nothing. Ticks are 10 ms, or whole seconds.
  const std::chrono::nanoseconds tick = file.changed % std::nano::den == 0 ? 2000ms : 20ms;
  return file.changed + tick.count() < startTime;
}

uint64_t costOfReading(const FileEntry &file) {
  // Opening a file costs about as much as scanning this many bytes.
  constexpr uint64_t kCostOfOpening = 1024;
  return kCostOfOpening + file.size;
}

bool isWorthSaving(uint64_t unsavedWork, uint64_t totalSize) {
  // Writing a cache costs about as much as reading a tenth of the project, so after a few edits it
  // is quicker to read those files again on each run, as long as that takes only milliseconds.
  constexpr uint64_t kFewMilliseconds = uint64_t{512} << 10;
  constexpr uint64_t kLargestShare = 16;
  return unsavedWork > std::min(totalSize / kLargestShare, kFewMilliseconds);
}

} // namespace spelld::project
