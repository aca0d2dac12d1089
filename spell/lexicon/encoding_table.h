// The encodings of one byte a letter, which some Hunspell dictionaries have. The build asks iconv
// about them, because a static program cannot load iconv's modules and Windows has none.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace spelld::spell {

/// By iconv's names, in the order of the table.
constexpr std::array<std::string_view, 24> kEncodingNames = {
    "ISO-8859-1",  "ISO-8859-2",  "ISO-8859-3",  "ISO-8859-4",  "ISO-8859-5",  "ISO-8859-6",
    "ISO-8859-7",  "ISO-8859-8",  "ISO-8859-9",  "ISO-8859-10", "ISO-8859-11", "ISO-8859-13",
    "ISO-8859-14", "ISO-8859-15", "ISO-8859-16", "KOI8-R",      "KOI8-U",      "TIS-620",
    "CP1250",      "CP1251",      "CP1252",      "CP1253",      "CP1254",      "CP1257"};

/// The code point of each byte, or 0 for one that has none.
using EncodingRow = std::array<int32_t, 256>;

} // namespace spelld::spell
