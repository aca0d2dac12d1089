#pragma once

#include "server/cli/changed_texts.h"
#include "server/cli/commands.h"

namespace spelld::cli {

/// Shows the findings and reads what to do with them: single keys on a terminal, and otherwise one
/// answer a line. Each answer is saved at once, so stopping loses nothing. Returns how many
/// findings were corrected. The paths of `selection` follow the files and folders that are renamed.
size_t askAboutFindings(Selection &selection, ChangedTexts &changed, Console &console);

} // namespace spelld::cli
