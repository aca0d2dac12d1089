#include "spell/scan/identifier_groups.h"

#include "support/assert.h"
#include "support/hash.h"

#include <algorithm>
#include <utility>

namespace spelld::spell {

IdentifierGroups::IdentifierGroups(std::string_view text) : text_(text) {
  // A table that starts large enough has few collisions, and seldom has to grow.
  constexpr size_t kBytesPerGroup = 32, kMostReserved = 1024;
  groups_.reserve(std::min(text.size() / kBytesPerGroup, kMostReserved));
}

void IdentifierGroups::add(const Span &identifier) {
  SPELLD_ASSERT(identifier.context == Context::Identifier);
  const uint64_t nameHash =
      hashExactly(textFrom(text_, identifier.begin), identifier.end - identifier.begin);
  Group &group = groups_[extendHash(nameHash, identifier.declared)];
  if (group.size++ == 0)
    group.first = identifier;
  else
    repeats_.push_back({identifier.begin, std::exchange(group.lastRepeat, repeats_.size())});
}

} // namespace spelld::spell
