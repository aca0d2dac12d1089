// How often one word directly follows another in the comments and prose of public projects.
#pragma once

#include "spell/lexicon/table_format.h"

namespace spelld::spell {

/// The logarithm of one more than the pair's uses. 0 if few projects use it, or if either word is
/// not trusted.
float pairUses(WordId first, WordId second);

/// The logarithm of how much more often the pair occurs than by chance. Negative for an unseen pair
/// of common words; near 0 when there is too little to tell, and 0 if either word is not trusted.
float pairFit(WordId first, WordId second);

/// Starts to fetch the memory that those two will read.
void prefetchPair(WordId first, WordId second);

} // namespace spelld::spell
