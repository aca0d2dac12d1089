#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace spelld {

/// A hash table from 64-bit keys to plain values, in two flat arrays that can be stored as they
/// are. Entries keep their order and their index, and are never removed.
template <typename Value> struct KeyedTable {
  struct Entry {
    uint64_t key;
    Value value;
  };
  std::vector<Entry> entries;
  /// One more than an entry's index; 0 if free. The size is a power of two.
  std::vector<uint32_t> slots;

  /// All zero for a missing key.
  Value get(uint64_t key) const {
    uint32_t found = slots.empty() ? 0 : slots[slotOf(key)];
    return found ? entries[found - 1].value : Value{};
  }

  /// Null for a missing key.
  Value *find(uint64_t key) {
    uint32_t found = slots.empty() ? 0 : slots[slotOf(key)];
    return found ? &entries[found - 1].value : nullptr;
  }

  /// Adds a zero value if the key is missing.
  uint32_t indexOf(uint64_t key) {
    if (entries.size() * 2 >= slots.size())
      reserve(slots.size());
    uint32_t &slot = slots[slotOf(key)];
    if (slot == 0) {
      entries.emplace_back().key = key;
      slot = entries.size();
    }
    return slot - 1;
  }

  Value &operator[](uint64_t key) { return entries[indexOf(key)].value; }

  /// Makes room for `count` entries, which must be no fewer than there are.
  void reserve(size_t count) {
    slots.assign(std::bit_ceil(std::max<size_t>(2 * count, 64)), 0);
    entries.reserve(slots.size() / 2);
    for (uint32_t index = 0; index < entries.size(); ++index) {
      size_t at = homeOf(entries[index].key);
      while (slots[at] != 0)
        at = after(at);
      slots[at] = index + 1;
    }
  }

private:
  size_t homeOf(uint64_t key) const { return key * 0x9e3779b97f4a7c15 >> 32 & (slots.size() - 1); }
  size_t after(size_t slot) const { return (slot + 1) & (slots.size() - 1); }

  size_t slotOf(uint64_t key) const {
    size_t at = homeOf(key);
    while (slots[at] != 0 && entries[slots[at] - 1].key != key)
      at = after(at);
    return at;
  }
};

} // namespace spelld
