// File names and file contents are other people's text. A terminal or a CI log must show it and
// never obey it.
#pragma once

#include <string>
#include <string_view>

namespace spelld::cli {

/// Writes as `\x1B` or `\u202E`: control characters, marks that reorder text, bytes that are not
/// UTF-8, and the bracket of a CI logging command (`##[`, `##vso[`).
std::string printable(std::string_view text);

/// The same for text that begins a line, where `::` would start a GitHub workflow command.
std::string printableAtLineStart(std::string_view text);

/// The same for a line of source, whose tabs become spaces.
std::string printableLine(std::string_view line);

/// Serialized JSON with those characters as JSON escapes, so that its value stays the same.
std::string printableJson(std::string_view json);

/// How many terminal cells printable text takes.
size_t displayWidth(std::string_view text);

/// A byte that is not UTF-8 counts as one.
size_t countCodePoints(std::string_view text);

} // namespace spelld::cli
