#pragma once

#include "server/text/text_file.h"

namespace spelld::project {

using platform::AbsolutePath;

/// Whether the first bytes of a file show it to be binary, generated, minified, a word list or a
/// baseline. The log is told which.
bool isSkippedByContent(std::string_view path, std::string_view head);

/// Gives nothing for a file that is skipped by its content, and then reads only its start.
llvm::Expected<std::optional<text::TextFile>> readUnlessSkipped(const AbsolutePath &path,
                                                                std::string buffer = {});

} // namespace spelld::project
