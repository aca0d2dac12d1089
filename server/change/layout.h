// A correction may be longer or shorter than the mistake. This keeps what is lined up with it.
#pragma once

#include "server/change/edit.h"
#include "spell/safety/lexed_text.h"

#include <vector>

namespace spelld::change {

struct LayoutChange {
  /// Further edits: to the blanks before the next column of a table, and to a heading's underline.
  std::vector<Edit> edits;
  /// The indexes of the corrections that their column has no room for. If there are any, ask again
  /// without them.
  std::vector<size_t> misfits;
};

/// `corrections` are in order, and none of them holds a line end.
LayoutChange keepLayout(const spell::LexedText &text, const std::vector<Edit> &corrections);

} // namespace spelld::change
