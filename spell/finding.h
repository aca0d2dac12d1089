#pragma once

#include "spell/lexicon/ban.h"
#include "spell/syntax/span.h"

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace spelld::spell {

/// The number of a row in rules/table.cpp. Only the first has a name, since other code never needs
/// to tell the grammar rules apart.
enum class Rule : uint8_t { Spelling };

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
  /// The first suggestion is the only likely one, and nothing in the word's own line forbids
  /// applying it with nobody looking. change/safe_fixes.h has the further conditions.
  bool fixableUnseen = false;
  /// The configuration forbids the word; it may well be spelled right.
  bool forbidden = false;
  /// The name is a slip for another that the project has, so a fix changes this one use and is no
  /// rename.
  bool meansOtherName = false;
  /// Best first, in the word's case. In a string they are escaped for it. An empty one deletes the
  /// text.
  std::vector<std::string> suggestions;
  /// Only for `Context::Path`: the path of the file or folder from the project's root. The offsets
  /// are then all zero, and the word is `pathWordLength` bytes at `pathWordBegin` in this path.
  std::string path;
  uint16_t pathWordBegin = 0;
  uint16_t pathWordLength = 0;
  /// The text is one line's part of a forbidden phrase that runs over a line end.
  bool isPartOfPhrase = false;
  /// The entry that forbids the text, if one does.
  std::shared_ptr<const Ban> ban;

  /// A string is fixed only if the user asks for that.
  bool hasSafeFix() const { return fixableUnseen && context != Context::String; }
  std::string_view textIn(std::string_view text) const {
    return context == Context::Path ? std::string_view(path).substr(pathWordBegin, pathWordLength)
                                    : text.substr(begin, end - begin);
  }
  std::string_view nameIn(std::string_view text) const {
    if (context == Context::Path)
      return std::string_view(path).substr(path.rfind('/') + 1);
    return text.substr(nameBegin, nameEnd - nameBegin);
  }
  void moveBy(uint32_t distance) {
    for (uint32_t *offset : {&begin, &end, &nameBegin, &nameEnd})
      *offset += distance;
  }
  bool operator==(const Finding &) const = default;
};

/// The names that users see, in output and in configuration.
std::string_view nameOf(Confidence confidence);
std::string_view nameOf(Context context);

} // namespace spelld::spell
