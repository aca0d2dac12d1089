// Recognizes a library that is copied into projects as one file, such as `stb_image.h`.
#pragma once

#include "server/platform/absolute_path.h"

#include <string_view>

namespace spelld::project {

/// Such a library says at its top that it is one, or gives its own name and version. A project's
/// own files sometimes do too, so this is reason enough to fix nothing, but not to report nothing.
bool looksLikeCopiedLibrary(const platform::AbsolutePath &path, std::string_view head);

/// Whether it also has the size of a whole library, and does not name the project that it is in.
bool isCopiedLibrary(const platform::AbsolutePath &path, std::string_view head);

} // namespace spelld::project
