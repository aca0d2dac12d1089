#pragma once

#include "server/cli/commands.h"

namespace spelld::cli {

/// `spelld fix --plan`. It makes no fix but those that the plan lists.
ExitStatus fixByPlan(const FixCommand &command, Console &console);

} // namespace spelld::cli
