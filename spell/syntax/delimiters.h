// Where a region opens and closes. Each function returns the position after the delimiter, or 0.
#pragma once

#include "spell/syntax/language_table.h"

namespace spelld::spell {

/// Also gives the `tag` that the closer must repeat.
size_t matchOpener(const Region &region, std::string_view line, size_t position, uint32_t &tag);
size_t matchCloser(const Region &region, std::string_view line, size_t position, uint32_t tag);

/// A whole character literal, `'x'`. A Rust lifetime or a stray apostrophe does not match.
size_t matchCharacter(std::string_view line, size_t position, bool hasLifetimes);

/// A whole regular expression, `/pattern/`, without its flags.
size_t matchRegex(std::string_view line, size_t position);

/// Stands for the tag of a raw string or a here-document in the state. Never 0, which means none.
uint32_t hashOfTag(std::string_view tag);

} // namespace spelld::spell
