#pragma once

#include "server/cli/commands.h"

namespace spelld::cli {

/// Shows each finding and reads what to do with it from standard input, one answer a line. Each
/// answer is saved at once, so stopping loses nothing. Returns how many findings were corrected.
/// The paths of `selection` follow the files and folders that are renamed.
size_t askAboutFindings(Selection &selection, Console &console);

} // namespace spelld::cli
