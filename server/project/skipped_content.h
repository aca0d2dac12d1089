#pragma once

#include "server/platform/text_file.h"

namespace spelld::project {

/// Whether the first bytes of a file show it to be binary, generated, minified, a word list or a
/// baseline.
bool isSkippedByContent(std::string_view path, std::string_view head);

/// Gives nothing for a file that is skipped by its content, and then reads only its start.
llvm::Expected<std::optional<platform::TextFile>> readUnlessSkipped(const std::string &path,
                                                                    std::string buffer = {});

} // namespace spelld::project
