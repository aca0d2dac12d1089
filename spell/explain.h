#pragma once

#include "spell/lexicon/vocabulary.h"
#include "spell/options.h"

#include <functional>
#include <string>
#include <string_view>

namespace spelld::spell {

/// Whether a check of the project reports this word anywhere.
using IsReported = std::function<bool(std::string_view word)>;

/// Why each word of `name` is or is not reported, in plain words, one piece of evidence a line.
/// If `isReported` is given, it has the last word on a word that the project uses.
std::string explainName(std::string_view name, const Vocabulary &project, const Options &options,
                        const IsReported &isReported = {});

} // namespace spelld::spell
