// What the two caches share: their folder, and when a stored file is to be trusted or replaced.
#pragma once

#include "server/project/walk.h"

#include <cstdint>

namespace spelld::project {

enum class CacheKind { Index, Scans };

/// Under `$XDG_CACHE_HOME/spelld`. Empty if the user has no such folder.
AbsolutePath cachePathOf(CacheKind kind, uint64_t identity);
void removeUnusedCaches(const AbsolutePath &folder);

/// Whether a later edit of a file is sure to change its times. `startTime` is before it was read.
bool hasSettled(const FileEntry &file, platform::FileTime startTime);

/// The work of reading a file, in bytes of text.
uint64_t costOfReading(const FileEntry &file);
/// Whether a cache of `totalSize` bytes of text should be written again, to spare each later run
/// `unsavedWork`.
bool isWorthSaving(uint64_t unsavedWork, uint64_t totalSize);

} // namespace spelld::project
