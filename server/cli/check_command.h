#pragma once

#include "server/cli/selection.h"

namespace spelld::cli {

/// Checks `selection` and prints its findings to `out`.
Tally reportSelection(const Selection &selection, Format format, llvm::raw_ostream &out,
                      Console &console);

} // namespace spelld::cli
