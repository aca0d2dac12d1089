// The other checkers' names for types of files. Each has its own, and they differ: to typos a `.h`
// file is neither `c` nor `cpp`, and to cspell it is `cpp` alone.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace spelld::config {

/// Globs for the names of a type's files, which may hold `{a,b}` and start with `!`. Empty for a
/// type that spelld does not know.
std::vector<std::string> globsOfTyposType(std::string_view type);
std::vector<std::string> globsOfCspellLanguage(std::string_view languageId);

} // namespace spelld::config
