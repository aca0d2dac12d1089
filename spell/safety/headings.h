#pragma once

#include "spell/safety/lexed_text.h"

#include <optional>
#include <string>
#include <vector>

namespace spelld::spell {

/// The title of a section in a document, or an underlined one in a comment.
struct Heading {
  /// Its text, without the marks around it.
  uint32_t begin = 0;
  uint32_t end = 0;

  /// A run such as `=====` on the line below or above.
  struct Underline {
    uint32_t begin;
    uint32_t end;
  };
  std::vector<Underline> underlines;
};

/// The heading on the line that holds `offset`, if that line is one.
std::optional<Heading> headingAt(const LexedText &text, uint32_t offset);

/// What links write after their `#` to reach a heading, as GitHub and Sphinx make it: its words in
/// lower case, joined by hyphens, without other punctuation.
std::string anchorOf(std::string_view title);

} // namespace spelld::spell
