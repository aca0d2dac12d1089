#pragma once

#include "tools/tables/pair_table.h"
#include "tools/tables/rivals.h"

namespace spelld::tables {

/// The cells of the filter of suspicious pairs. The words in `pairs` already have their roles.
std::vector<uint64_t> findSuspicions(const PairTable &pairs, const RivalsByTyped &rivals);

} // namespace spelld::tables
