#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace spelld::spell {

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
      grow();
    uint32_t &slot = slots[slotOf(key)];
    if (slot == 0) {
      entries.push_back({key, Value{}});
      slot = entries.size();
    }
    return slot - 1;
  }

  Value &operator[](uint64_t key) { return entries[indexOf(key)].value; }

private:
  size_t slotOf(uint64_t key) const {
    size_t mask = slots.size() - 1;
    size_t at = key * 0x9e3779b97f4a7c15 >> 32 & mask;
    while (slots[at] != 0 && entries[slots[at] - 1].key != key)
      at = (at + 1) & mask;
    return at;
  }

  void grow() {
    slots.assign(std::max<size_t>(64, slots.size() * 2), 0);
    for (uint32_t index = 0; index < entries.size(); ++index)
      slots[slotOf(entries[index].key)] = index + 1;
  }
};

} // namespace spelld::spell
