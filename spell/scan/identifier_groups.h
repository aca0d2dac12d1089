#pragma once

#include "spell/syntax/span.h"
#include "support/keyed_table.h"

#include <string_view>
#include <vector>

namespace spelld::spell {

/// The identifiers of one text, with equal ones grouped. Code repeats its identifiers, so the
/// scanner splits and looks up only the first of each group.
class IdentifierGroups {
public:
  /// The declarations of a name form one group, and its other uses another.
  struct Group {
    Span first;
    int32_t size;
    /// The index of its last repeat, if it has any.
    uint32_t lastRepeat;
  };

  explicit IdentifierGroups(std::string_view text);

  void add(const Span &identifier);

  template <typename Visit> void forEachGroup(Visit visit) const {
    for (const auto &entry : groups_.entries)
      visit(entry.value);
  }

  /// Calls `visit` with the distance in bytes from the group's first identifier to each other one.
  template <typename Visit> void forEachRepeat(const Group &group, Visit visit) const {
    uint32_t index = group.lastRepeat;
    for (int32_t left = group.size - 1; left > 0; --left, index = repeats_[index].previous)
      visit(repeats_[index].begin - group.first.begin);
  }

private:
  struct Repeat {
    uint32_t begin;
    /// The index of the repeat before it in the same group.
    uint32_t previous;
  };

  std::string_view text_;
  KeyedTable<Group> groups_;
  std::vector<Repeat> repeats_;
};

} // namespace spelld::spell
