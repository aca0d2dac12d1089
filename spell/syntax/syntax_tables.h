#pragma once

#include "spell/syntax/language_table.h"
#include "support/bytes.h"

#include <array>
#include <cstring>
#include <vector>

namespace spelld::spell {

/// A row's syntax, with the look-up tables that make scanning it fast.
struct SyntaxTables : Syntax {
  /// The traits under which some punctuation has a special meaning.
  static constexpr uint32_t kPunctuationTraits =
      Heredocs | BackslashQuotes | Lisp | StyleSheet | PunctuationVariables | Haskell;

  explicit SyntaxTables(const Syntax &syntax);

  KeywordKind keywordKindOf(std::string_view name) const;
  /// The same but quicker. Eight bytes must be readable from the start of `name`.
  [[gnu::always_inline]] KeywordKind keywordKindOfPadded(std::string_view name) const {
    return keywordKindOf(name, prefixOf(name.data(), name.size()));
  }

  /// The first bytes of the regions' openers, and the `<` of JSX.
  bytes::Set openers{""};
  /// The kind of token that each byte starts in code. `Other` needs a closer look.
  enum class Start : uint8_t { Other, Name, Punctuation, Blank };
  std::array<Start, 256> starts{};
  /// For each region, the first bytes of its closer, nested opener, interpolation and escape.
  std::vector<std::array<char, 4>> stopBytes;

private:
  struct Keyword {
    uint64_t prefix = 0;
    std::string_view name;
    KeywordKind kind = KeywordKind::NotKeyword;
  };
  /// Many times the longest list, so that most names meet an empty slot at once.
  static constexpr int kSlotBits = 11;
  static constexpr size_t kSlots = size_t{1} << kSlotBits;
  static size_t slotOf(uint64_t prefix) { return prefix * 0x9e3779b97f4a7c15 >> (64 - kSlotBits); }
  /// The first eight bytes of a name as one number. Few keywords are longer, so one comparison
  /// usually decides.
  uint64_t prefixOf(const char *padded, size_t length) const;
  KeywordKind keywordKindOf(std::string_view name, uint64_t prefix) const;

  /// The bit that makes a letter small, in each of eight bytes; 0 if the case of keywords matters.
  uint64_t caseBits_;
  /// An open-addressed hash table of indexes into `keywordList_`, where 0 marks an empty slot.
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

[[gnu::always_inline]] inline KeywordKind SyntaxTables::keywordKindOf(std::string_view name,
                                                                      uint64_t prefix) const {
  for (size_t slot = slotOf(prefix); slots_[slot] != 0; slot = (slot + 1) % kSlots) {
    const Keyword &keyword = keywordList_[slots_[slot]];
    if (keyword.prefix == prefix && keyword.name.size() == name.size() &&
        (name.size() <= sizeof prefix || keyword.name == name ||
         (caseBits_ != 0 && bytes::equalIgnoringCase(keyword.name, name))))
      return keyword.kind;
  }
  return KeywordKind::NotKeyword;
}

} // namespace spelld::spell
