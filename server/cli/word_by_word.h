#pragma once

#include "server/cli/open_findings.h"

namespace spelld::cli {

/// Takes a person at a terminal through the findings, the most frequent word first. Returns how
/// many were corrected.
size_t askWordByWord(OpenFindings &open, const Selection &selection, llvm::raw_ostream &out);

} // namespace spelld::cli
