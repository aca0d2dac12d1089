#pragma once

#include "server/cli/commands.h"

#include <optional>
#include <string>

namespace spelld::cli {

/// What to tell the user if a change of several files in or around the selection was cut short.
std::optional<std::string> describeUnfinishedChange(const Selection &selection);

} // namespace spelld::cli
