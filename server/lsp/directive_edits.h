// Edits that add an inline directive in a comment. There is none where the comment might change the
// program: in a string, a docstring, JSX text or a continued line, for example.
#pragma once

#include "spell/draft.h"

#include <optional>
#include <string>
#include <string_view>

namespace spelld::lsp {

struct Insertion {
  uint32_t offset = 0;
  std::string text;
};

std::optional<Insertion> ignoreWordInFile(const spell::Draft &draft, std::string_view word);
std::optional<Insertion> disableLine(const spell::Draft &draft, uint32_t line);

} // namespace spelld::lsp
