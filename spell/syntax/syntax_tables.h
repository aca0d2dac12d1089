#pragma once

#include "spell/syntax/bytes.h"
#include "spell/syntax/language_table.h"

#include <array>
#include <vector>

namespace spelld::spell {

/// A row's syntax, with the look-up tables that make scanning it fast.
struct SyntaxTables : Syntax {
  explicit SyntaxTables(const Syntax &syntax);

  Role roleOf(std::string_view name) const;

  /// The first bytes of the regions' openers.
  bytes::Set openers{""};
  /// For each region, the bytes inside it that need a closer look.
  std::vector<bytes::Set> stops;

private:
  struct Keyword {
    std::string_view name;
    Role role = Role::None;
  };
  /// Several times the longest list, so that most names meet an empty slot at once.
  static constexpr size_t kSlots = 512;
  static size_t slotOf(std::string_view name);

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

inline size_t SyntaxTables::slotOf(std::string_view name) {
  const auto folded = [](char byte) { return size_t{static_cast<uint8_t>(byte)} | ('a' - 'A'); };
  return (folded(name.front()) * 31 + folded(name.back()) * 7 + name.size() * 67) % kSlots;
}

inline Role SyntaxTables::roleOf(std::string_view name) const {
  if (name.empty())
    return Role::None;
  for (size_t slot = slotOf(name); slots_[slot] != 0; slot = (slot + 1) % kSlots) {
    const Keyword &keyword = keywordList_[slots_[slot]];
    if (keyword.name.size() == name.size() &&
        (has(KeywordsIgnoreCase) ? bytes::equalIgnoringCase(keyword.name, name)
                                 : bytes::hasAt(name, 0, keyword.name)))
      return keyword.role;
  }
  return Role::None;
}

} // namespace spelld::spell
