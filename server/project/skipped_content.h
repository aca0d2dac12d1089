#pragma once

#include "server/text/text_file.h"

namespace spelld::project {

using platform::AbsolutePath;

/// A clause that says so if the first bytes of a file show it to be binary, generated, minified, a
/// word list, a baseline or a copied library.
std::optional<std::string_view> reasonToSkipContent(std::string_view path, std::string_view head);
/// Whether there is such a reason. The log is told of it.
bool isSkippedByContent(std::string_view path, std::string_view head);

/// Gives nothing for a file that is skipped by its content, and then reads only its start.
llvm::Expected<std::optional<text::TextFile>> readUnlessSkipped(const AbsolutePath &path,
                                                                std::string buffer = {});

} // namespace spelld::project
