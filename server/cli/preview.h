#pragma once

#include "server/cli/changed_texts.h"

namespace spelld::cli {

/// Prints changes that have not been made, as a patch for `git apply`.
void printPatch(const ChangedTexts &changed, Console &console);

} // namespace spelld::cli
