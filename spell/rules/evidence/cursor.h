#pragma once

#include "spell/finding.h"
#include "spell/lexicon/word_text.h"
#include "spell/scan/token.h"

namespace spelld::spell {

/// Whether it is a correctly spelled word that stands by itself in running text.
inline bool isWordOfSentence(const Token &token) {
  return isTrusted(token.id) && token.isPlain() && !token.word.hyphenated;
}

/// Points at one token of a passage, and answers questions about the text around it.
struct Cursor {
  std::string_view text;
  Passage passage;
  size_t index;

  const Token &token() const { return passage[index]; }
  std::string_view written() const { return token().textIn(text); }
  Cursor movedTo(const Token &other) const {
    return {text, passage, static_cast<size_t>(&other - passage.data())};
  }

  /// The plain word on that side, if only blanks or a line break lie between; otherwise null.
  const Token *previous() const {
    return index > 0 && joins(index - 1) && passage[index - 1].isPlain() ? &passage[index - 1]
                                                                         : nullptr;
  }
  const Token *next() const {
    return index + 1 < passage.size() && joins(index) && passage[index + 1].isPlain()
               ? &passage[index + 1]
               : nullptr;
  }
  WordId previousId() const { return previous() ? previous()->id : kNoWord; }
  WordId nextId() const { return next() ? next()->id : kNoWord; }

  /// In lower case, or with the capital that starts a sentence.
  bool hasOrdinaryCase() const;
  /// Whether it is the first word of a line that carries on from the line above.
  bool startsLine() const;
  /// Whether a lone `b` is near, which makes `a` a variable too.
  bool isNearVariableB() const;
  /// Whether blanks line it up with other lines, as in a table.
  bool isInColumns() const;

  /// A finding that covers this token.
  Finding finding(std::vector<std::string> suggestions = {}) const;
  /// Gives `word` this token's first capital, if it has one, and its kind of apostrophe.
  std::string inSameStyle(std::string_view word) const;

private:
  bool joins(size_t first) const {
    const Token &second = passage[first + 1];
    return second.word.afterBlank && (!second.startsSpan || joinsSpans(first));
  }
  bool joinsSpans(size_t first) const;
};

} // namespace spelld::spell
