#pragma once

#include "spell/words/chunks.h"
#include "support/hash.h"

#include <bit>
#include <span>

namespace spelld::spell {

/// Most chunks that are more than a plain word come again and again (`%s`, `f()`, `don't`), and
/// copying their words is many times quicker than finding them.
class ChunkMemory {
public:
  /// The same as `splitChunk`.
  ChunkSetting split(std::string_view file, uint32_t begin, uint32_t end, ChunkSetting setting,
                     std::vector<Word> &words) {
    const uint32_t length = end - begin;
    if (length > UINT8_MAX)
      return splitChunk(file, begin, end, setting, words);
    const auto settingBits = std::bit_cast<uint8_t>(setting);
    const uint64_t hash = hashExactly(textFrom(file, begin), length);
    // The exact length keeps even another chunk's words inside this one.
    const uint64_t key = (hash & ~uint64_t{UINT16_MAX}) | length << 8 | settingBits;
    Chunk &known = chunks_[(hash + settingBits) % chunks_.size()];
    if (known.key == key) {
      for (const ShortWord &word : std::span(known.words.data(), known.wordCount))
        words.emplace_back() = word.movedBy<uint32_t>(begin);
      return known.next;
    }

    const size_t first = words.size();
    const ChunkSetting next = splitChunk(file, begin, end, setting, words);
    if (const size_t count = words.size() - first; count <= known.words.size()) {
      known = {key, next, static_cast<uint8_t>(count)};
      for (size_t i = 0; i < count; ++i)
        known.words[i] = words[first + i].movedBy<uint8_t>(-begin);
    }
    return next;
  }

private:
  using ShortWord = BasicWord<uint8_t>;
  struct alignas(32) Chunk {
    uint64_t key;
    ChunkSetting next;
    uint8_t wordCount;
    std::array<ShortWord, 4> words;
  };

  std::array<Chunk, 512> chunks_{};
};

} // namespace spelld::spell
