// Recognizers for text that is no word, such as URLs and hashes. Each is given the text up to the
// next blank. It returns the length of its kind of thing at the start of that text, or 0.
//
// They are tried at many positions. To keep that linear, one that fails may read only a bounded
// number of bytes, or the run of letters and digits that the caller is about to pass anyway.
#pragma once

#include <cstddef>
#include <string_view>

namespace spelld::spell::recognize {

constexpr size_t kShortestHashOfLetters = 10;
constexpr size_t kShortestPaddedBase64 = 8;

// These start with a letter or a digit.
size_t url(std::string_view text);
size_t emailAddress(std::string_view text);
size_t uuid(std::string_view text);
size_t hash(std::string_view text);
size_t number(std::string_view text);
size_t randomToken(std::string_view text);
size_t mangledName(std::string_view text);

/// The length of the run of bytes that base64 could be made of, and whether such a run is base64.
size_t base64Run(std::string_view text);
bool isBase64(std::string_view run);

// These start with punctuation.
size_t handle(std::string_view text);
size_t colour(std::string_view text);
size_t printfPlaceholder(std::string_view text);
size_t bracePlaceholder(std::string_view text);
size_t variable(std::string_view text);
size_t htmlEntity(std::string_view text);
size_t characterClass(std::string_view text);
size_t optionalAffix(std::string_view text);
size_t terminalEscape(std::string_view text);
size_t numericEscape(std::string_view text);
size_t documentationCommand(std::string_view text);
size_t sphinxRole(std::string_view text);

} // namespace spelld::spell::recognize
