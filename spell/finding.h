#pragma once

#include "spell/syntax/span.h"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace spelld::spell {

enum class Rule : uint8_t { Spelling, RepeatedWord, Article, Participle, Confusion };
inline constexpr std::array kRules = {Rule::Spelling, Rule::RepeatedWord, Rule::Article,
                                      Rule::Participle, Rule::Confusion};

enum class Confidence : uint8_t {
  Possible, ///< Any unknown word. Shown at the strict level only.
  Likely,
  Certain, ///< The first suggestion is right.
};

/// One mistake. It never spans a line end.
struct Finding {
  uint32_t begin = 0; ///< Byte offsets of the text that a suggestion replaces.
  uint32_t end = 0;
  /// The whole name around it (`maxLenght`); `begin` and `end` if the word stands alone.
  uint32_t nameBegin = 0;
  uint32_t nameEnd = 0;
  Rule rule = Rule::Spelling;
  Confidence confidence = Confidence::Likely;
  Context context = Context::Prose;
  /// The first suggestion may be applied with nobody looking, if the context is a comment or
  /// prose. In a string it says the same for a user who has opted in to fixing strings.
  bool fixableUnseen = false;
  /// The configuration forbids the word; it may well be spelled right.
  bool forbidden = false;
  /// Best first, in the word's case. An empty one deletes the text.
  std::vector<std::string> suggestions;

  bool hasSafeFix() const { return fixableUnseen && context != Context::String; }
  std::string_view textIn(std::string_view text) const { return text.substr(begin, end - begin); }
  std::string_view nameIn(std::string_view text) const {
    return text.substr(nameBegin, nameEnd - nameBegin);
  }
  bool operator==(const Finding &) const = default;
};

/// The names that users see, in output and in configuration.
std::string_view nameOf(Rule rule);
std::string_view nameOf(Confidence confidence);
std::string_view nameOf(Context context);

/// One sentence for a diagnostic or a report. `text` is the file that the finding is in.
std::string describe(const Finding &finding, std::string_view text);

} // namespace spelld::spell
