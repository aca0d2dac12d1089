// A plan is proposed for the findings that one command selected. Applied to others, a line that was
// meant for comments would rename identifiers. So the plan's first line records the selection.
#pragma once

#include "server/cli/commands.h"

#include <llvm/Support/Error.h>

#include <string>
#include <vector>

namespace spelld::cli {

/// The arguments of `spelld plan` that select the same. Paths start at the project's root, so that
/// the plan can be applied from any of its folders.
std::vector<std::string> argumentsFor(const Selection &selection);

/// `given`, with the recorded value of each option that it lacks.
llvm::Expected<Selection> withRecordedArguments(Selection given,
                                                const std::vector<std::string> &recorded);

} // namespace spelld::cli
