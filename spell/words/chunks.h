// A chunk is a run of bytes without a blank, in a comment, a string or prose.
#pragma once

#include "spell/syntax/span.h"
#include "spell/words/word.h"

#include <string_view>
#include <vector>

namespace spelld::spell {

/// All that decides how a chunk is split, besides its own bytes.
struct ChunkSetting {
  // These three are copied from the span.
  Context context;
  bool code;
  bool escapes;
  /// Its first letters finish something that came before, and so are no word.
  bool glued;
  bool inBackticks;
  /// How many chunks, from this one on, are the arguments of a documentation command.
  uint8_t pendingNames;
};

/// Appends the words of the chunk from `begin` to `end`, and returns the setting of the next.
/// A word that starts the chunk is marked `afterBlank`.
ChunkSetting splitChunk(std::string_view file, size_t begin, size_t end, ChunkSetting setting,
                        std::vector<Word> &words);

} // namespace spelld::spell
