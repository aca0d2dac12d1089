// A passage as a reader sees it: words, and marks for everything else. The data builder reads the
// corpus through these same functions, so that what it learns holds for the text we check.
#pragma once

#include "spell/scan/token.h"

#include <array>
#include <string_view>

namespace spelld::spell {

enum class Mark : uint8_t {
  // What lies between words.
  Edge,
  StringEdge, ///< The sentence may go on in another string.
  Stop,
  Comma,
  Colon,
  Open,
  Close,
  Quote, ///< Also emphasis, and documentation commands such as `{@link`.
  Hyphen,
  Sign,
  Value, ///< A number, a URL or a placeholder.
  Capital,
  CapitalOnNewLine,
  // What stands in for a word.
  Name,
  Code,
  Acronym,
  Rare,
  RareInS,
  RareInEd,
  RareInIng,
  RareInLy,
  None
};

/// As the data files write them.
inline constexpr std::array<std::string_view, static_cast<size_t>(Mark::None)> kMarkNames = {
    "<edge>",
    "<string-edge>",
    "<stop>",
    "<comma>",
    "<colon>",
    "<open>",
    "<close>",
    "<quote>",
    "<hyphen>",
    "<sign>",
    "<value>",
    "<capital>",
    "<capital-on-new-line>",
    "<name>",
    "<code>",
    "<acronym>",
    "<rare>",
    "<rare-s>",
    "<rare-ed>",
    "<rare-ing>",
    "<rare-ly>"};

/// A short run of marks, without repeats. When it is full, the newest takes the last place.
class Marks {
public:
  void add(Mark mark) {
    if (size_ > 0 && marks_[size_ - 1] == mark)
      return;
    size_ += size_ < marks_.size() ? 1 : 0;
    marks_[size_ - 1] = mark;
  }
  const Mark *begin() const { return marks_.data(); }
  const Mark *end() const { return marks_.data() + size_; }
  bool empty() const { return size_ == 0; }

private:
  std::array<Mark, 4> marks_{};
  size_t size_ = 0;
};

/// What lies before the token at `index`, which may be one past the last.
Marks marksBefore(std::string_view text, Passage passage, size_t index);

/// `Mark::None` for an ordinary word.
Mark standInFor(std::string_view text, const Token &token);
/// The stand-in for an ordinary word about which nothing is known but its ending.
Mark standInForRare(std::string_view word);

/// Whether the token is a later part of a name. A whole name counts as one word.
inline bool continuesName(Passage passage, size_t index) {
  return index > 0 && passage[index - 1].word.nameBegin == passage[index].word.nameBegin;
}

/// Whether only blanks, a line break, quotes or emphasis lie between the token and the one before.
bool followsDirectly(std::string_view text, Passage passage, size_t index);

bool isInCapitals(std::string_view word);

} // namespace spelld::spell
