#pragma once

#include "tools/tables/alternatives.h"
#include "tools/tables/pair_table.h"

namespace spelld::tables {

/// The cells of the filter of suspicious pairs. The words in `pairs` already have their roles.
std::vector<uint64_t> buildConfusionFilter(const PairTable &pairs,
                                           const AlternativesByTyped &alternatives);

} // namespace spelld::tables
