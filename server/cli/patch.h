#pragma once

#include <string>
#include <string_view>

namespace spelld::cli {

/// A unified diff for `git apply` or `patch -p1`, between the bytes of a file before and after
/// edits within its lines.
std::string formatPatch(const std::string &path, std::string_view before, std::string_view after);

} // namespace spelld::cli
