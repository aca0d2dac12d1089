#pragma once

#include "spell/finding.h"
#include "spell/safety/lexed_text.h"

#include <optional>
#include <string_view>

namespace spelld::spell {

/// Why the author may want the finding's text to stay as it is, such as "it is in a quotation".
/// Gives nothing if there is no sign of that. The finding has a suggestion.
std::optional<std::string_view> reasonToKeep(const Finding &finding, const LexedText &text);

/// Whether the text says that the word is wrong: it is marked `[sic]`, or is spoken of as a typo.
/// Even a user who corrects the word everywhere does not mean this place.
bool isWrittenOnPurpose(const Finding &finding, const LexedText &text);

} // namespace spelld::spell
