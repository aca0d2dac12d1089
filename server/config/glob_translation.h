#pragma once

#include "server/config/glob_set.h"

namespace spelld::config {

/// A pattern as `exclude` and `paths` take it. Gives nothing if it has a group such as `!(a)`.
std::optional<std::string> toGitSyntax(std::string_view pattern, GlobSet::Syntax syntax);

/// Makes a pattern start from the folder `below` the one that it starts from now. Gives nothing if
/// it may be about other paths.
std::optional<std::string> seenFromBelow(std::string_view pattern, std::string_view below);

} // namespace spelld::config
