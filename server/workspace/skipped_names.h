// What is not worth checking, as far as its name tells. skipped_content.h looks inside.
#pragma once

#include <string_view>

namespace spelld::workspace {

/// Whether the last name in `path` is that of something binary, generated, vendored, translated or
/// full of misspellings on purpose. The folders above it only give that name its meaning.
bool isSkippedByName(std::string_view path, bool isFolder);

/// Whether a file of this name marks its folder as a tool's cache or installed packages.
bool marksFolderAsSkipped(std::string_view name);

} // namespace spelld::workspace
