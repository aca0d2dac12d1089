// How wide a project lets its lines be. A correction can make a line longer, and the project's
// formatter would then reject it.
#pragma once

#include "server/platform/absolute_path.h"
#include "spell/syntax/language.h"

#include <optional>

namespace spelld::config {

struct ColumnLimit {
  size_t columns = 0;
  size_t tabWidth = 8;
};

/// From `.clang-format` for the languages of the C family, and otherwise from `.editorconfig`.
/// Gives nothing if they set no limit. They are other tools' files, so mistakes in them are passed
/// over.
std::optional<ColumnLimit> findColumnLimit(const platform::AbsolutePath &file,
                                           const spell::Language &language);

} // namespace spelld::config
