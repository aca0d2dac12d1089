#pragma once

#include "spell/lexicon/vocabulary.h"
#include "spell/options.h"

#include <string>
#include <string_view>

namespace spelld::spell {

/// Why each word of `name` is or is not reported, in plain words, one piece of evidence a line.
std::string explainName(std::string_view name, const Vocabulary &project, const Options &options);

} // namespace spelld::spell
