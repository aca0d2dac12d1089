// The commands of documentation comments: `@return`, `\param name`, `:param name:`.
#pragma once

#include "spell/options.h"
#include "spell/scan/scan.h"

#include <string_view>

namespace spelld::spell {

/// If the comment starts with a command, reports it if it is misspelled, and notes the suspects in
/// the name of the parameter that it documents.
void scanDocumentation(std::string_view text, const Span &comment, const Options &options,
                       Scan &scan);

/// The parameter that the documented name from `begin` to `end` is a slip for: one in the nearest
/// signature that has no documentation of its own. Empty if there is none.
std::string_view parameterMeantAt(std::string_view text, uint32_t begin, uint32_t end);

/// Whether one byte was added, dropped or replaced, or two neighbours were swapped.
bool isOneSlipApart(std::string_view first, std::string_view second);

/// Like `find`, but passes over the places where `name` is part of a longer name.
size_t findName(std::string_view text, std::string_view name, size_t from = 0);

} // namespace spelld::spell
