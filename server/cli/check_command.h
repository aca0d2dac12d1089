#pragma once

#include "server/cli/selection.h"

namespace spelld::cli {

/// Checks `selection` and prints its findings to `out`.
Tally reportSelection(const Selection &selection, std::string_view format, llvm::raw_ostream &out,
                      Console &console);

} // namespace spelld::cli
