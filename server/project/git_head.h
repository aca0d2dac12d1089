// What git's HEAD holds, and how to notice that it has moved. `top` is the top of a working tree.
#pragma once

#include "server/platform/absolute_path.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace spelld::project {

/// Changes with each commit, checkout, reset and stash. It starts no program, so it can be polled.
std::string stampOfHead(const platform::AbsolutePath &top);

/// The text that each of `files` has in HEAD, under its old name if it was moved with `git mv`.
/// Gives nothing for a file that is new, and for all if git cannot tell.
std::vector<std::optional<std::string>>
readCommitted(const platform::AbsolutePath &top, std::span<const platform::AbsolutePath> files);

} // namespace spelld::project
