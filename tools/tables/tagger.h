#pragma once

#include "spell/lexicon/word_tags.h"
#include "tools/tables/pair_table.h"

#include <string>
#include <vector>

namespace spelld::tables {

/// The parts of speech and forms of the commonest words, by id.
std::vector<spell::TaggedWord> tagWords(const PairTable &pairs, const std::string &dataFolder);

} // namespace spelld::tables
