#pragma once

#include "server/change/rename_search.h"

namespace spelld::change {

/// Whether this use offers the name to code outside the project: an `export`, a `pub` or `public`
/// declaration, a header under `include/`, and so on. It goes by the text around the use.
bool makesPublic(const SearchedFile &file, const NameUse &use, size_t length);

/// Whether a C or C++ project would install a file at this path, seen from its root.
bool isPublicHeader(std::string_view path);

} // namespace spelld::change
