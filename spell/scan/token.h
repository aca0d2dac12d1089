#pragma once

#include "spell/lexicon/word_table.h"
#include "spell/syntax/span.h"
#include "spell/words/word.h"

#include <span>
#include <string_view>

namespace spelld::spell {

/// A word of a file, together with its entry in the word table and what its span says about it.
struct Token {
  Word word;
  /// `kNoWord` if the table lacks the word.
  WordId id;
  Context context;
  bool code;     ///< See `Span::code`.
  bool declared; ///< See `Span::declared`.
  /// The first word of its span. Unless inline code came before it, that is the first of its line.
  bool startsSpan;

  std::string_view textIn(std::string_view text) const {
    return text.substr(word.begin, word.end - word.begin);
  }
  std::string_view nameIn(std::string_view text) const {
    return text.substr(word.nameBegin, word.nameEnd - word.nameBegin);
  }
  /// Whether it stands alone in running text, and nothing marks it as code.
  bool isPlain() const {
    return context != Context::Identifier && !code && !word.symbol && !word.isPartOfName();
  }
};

/// Tokens that are read together: one identifier, one line of a string, or one paragraph of a
/// comment or of prose.
using Passage = std::span<const Token>;

} // namespace spelld::spell
