#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace spelld::spell {

/// Finds the suspects that may be one or two edits from a word. It holds offsets into a text that
/// its owner keeps and passes to each call.
class SuspectIndex {
public:
  void add(const char *text, uint32_t offset, uint32_t length, uint32_t letters);
  /// Appends every suspect for which `couldBeSimilar` holds and that is within `mostEditsFrom`
  /// edits of `word`. It may append others too, and some more than once.
  void find(const char *text, std::string_view word, std::vector<std::string_view> &found) const;

  static bool couldBeSimilar(std::string_view first, std::string_view second);
  static int mostEditsFrom(std::string_view word);

private:
  struct Entry {
    uint32_t letters;
    uint32_t offset;
  };
  /// The suspects with one first letter and one length.
  struct Bucket {
    std::vector<Entry> all;
    /// Empty until the bucket is crowded.
    std::unordered_map<uint64_t, std::vector<Entry>> byPiece;
  };

  std::vector<Bucket> buckets_;
};

} // namespace spelld::spell
