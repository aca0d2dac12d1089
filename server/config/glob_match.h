// Matching one glob against one path. No function here takes exponential time, whatever the glob.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <string>
#include <string_view>
#include <vector>

namespace spelld::config {

constexpr std::string_view kAnyFolders = "**";

/// Knows `*`, `?`, `[a-z]` and `\`. A `/` is a byte like any other.
bool matchesName(llvm::StringRef glob, llvm::StringRef name);
/// Also knows the groups `@(a|b)`, `?(a|b)`, `*(a|b)`, `+(a|b)` and `!(a|b)`, if they do not nest.
bool matchesExtendedName(llvm::StringRef glob, llvm::StringRef name);

using NameMatcher = bool (*)(llvm::StringRef glob, llvm::StringRef name);
/// Each of `globs` matches one name of the path, but `**` matches any number of them.
bool matchesPath(llvm::ArrayRef<std::string> globs, llvm::StringRef path, NameMatcher matches);

/// Pieces of text, without `/`, that everything which `glob` matches must contain.
std::vector<std::string_view> literalsOf(llvm::StringRef glob);

} // namespace spelld::config
