// One system call's worth of reading or writing. Each system's folder implements these, and `File`
// repeats them until all is done.
#pragma once

#include "server/platform/file.h"

#include <span>

namespace spelld::platform {

/// Returns how many bytes it read, which is 0 at the end of the file.
Result<size_t> readSomeAt(const File &file, uint64_t offset, std::span<char> buffer);
/// Returns how many bytes it wrote.
Result<size_t> writeSomeAt(const File &file, uint64_t offset, std::string_view bytes);

} // namespace spelld::platform
