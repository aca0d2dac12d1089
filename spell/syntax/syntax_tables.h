#pragma once

#include "spell/syntax/language_table.h"
#include "support/bytes.h"

#include <array>
#include <cstring>
#include <vector>

namespace spelld::spell {

/// A row's syntax, with the look-up tables that make scanning it fast.
struct SyntaxTables : Syntax {
  static constexpr uint32_t kPunctuationTraits =
      Heredocs | BackslashQuotes | Lisp | StyleSheet | PunctuationVariables;

  explicit SyntaxTables(const Syntax &syntax);

  Role roleOf(std::string_view name) const;
  /// Quicker, for a name from whose start eight bytes can be read.
  [[gnu::always_inline]] Role roleOfPadded(std::string_view name) const {
    return roleOf(name, prefixOf(name.data(), name.size()));
  }

  /// The first bytes of the regions' openers.
  bytes::Set openers{""};
  /// What each byte is sure to start in code.
  enum class Start : uint8_t { Other, Name, Punctuation, Blank };
  std::array<Start, 256> starts{};
  /// For each region, the bytes inside it that need a closer look. Some may be the same.
  std::vector<std::array<char, 4>> stops;

private:
  struct Keyword {
    uint64_t prefix = 0;
    std::string_view name;
    Role role = Role::None;
  };
  /// Many times the longest list, so that most names meet an empty slot at once.
  static constexpr int kSlotBits = 11;
  static constexpr size_t kSlots = size_t{1} << kSlotBits;
  static size_t slotOf(uint64_t prefix) { return prefix * 0x9e3779b97f4a7c15 >> (64 - kSlotBits); }
  /// The first eight bytes of a name as one number, which is all of nearly every keyword.
  uint64_t prefixOf(const char *padded, size_t length) const;
  Role roleOf(std::string_view name, uint64_t prefix) const;

  /// Set in each byte of a prefix, where the case of keywords does not matter.
  uint64_t caseBits_;
  /// An open-addressed hash table of indexes into `keywordList_`, whose entry 0 is no keyword.
  std::array<uint8_t, kSlots> slots_{};
  std::vector<Keyword> keywordList_{1};
};

/// Calls `visit` with each name of a list that is separated by spaces.
template <typename Visitor> void forEachName(std::string_view names, Visitor visit) {
  while (!names.empty()) {
    const size_t length = std::min(names.find(' '), names.size());
    visit(names.substr(0, length));
    names.remove_prefix(std::min(length + 1, names.size()));
  }
}

[[gnu::always_inline]] inline uint64_t SyntaxTables::prefixOf(const char *padded,
                                                              size_t length) const {
  static constexpr std::array<int8_t, 2 * sizeof(uint64_t)> kMasks = {-1, -1, -1, -1,
                                                                      -1, -1, -1, -1};
  uint64_t prefix, mask;
  std::memcpy(&prefix, padded, sizeof prefix);
  std::memcpy(&mask, &kMasks[sizeof mask - std::min(length, sizeof mask)], sizeof mask);
  return (prefix | caseBits_) & mask;
}

[[gnu::always_inline]] inline Role SyntaxTables::roleOf(std::string_view name,
                                                        uint64_t prefix) const {
  for (size_t slot = slotOf(prefix); slots_[slot] != 0; slot = (slot + 1) % kSlots) {
    const Keyword &keyword = keywordList_[slots_[slot]];
    if (keyword.prefix == prefix && keyword.name.size() == name.size() &&
        (name.size() <= sizeof prefix || keyword.name == name ||
         (caseBits_ != 0 && bytes::equalIgnoringCase(keyword.name, name))))
      return keyword.role;
  }
  return Role::None;
}

} // namespace spelld::spell
