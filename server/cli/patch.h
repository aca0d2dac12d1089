#pragma once

#include <string>
#include <string_view>

namespace spelld::cli {

/// A unified diff for `git apply` or `patch -p1`, between the bytes of a file before and after
/// edits within its lines.
std::string formatPatch(const std::string &path, std::string_view before, std::string_view after);

/// The same for a file that is also renamed, in git's own format. The bytes may be equal.
std::string formatRenamePatch(const std::string &oldPath, const std::string &newPath,
                              std::string_view before, std::string_view after);

} // namespace spelld::cli
