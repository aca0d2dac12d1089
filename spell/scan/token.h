#pragma once

#include "spell/lexicon/word_table.h"
#include "spell/words/splitter.h"

#include <span>
#include <string_view>

namespace spelld::spell {

/// A word of a file, looked up.
struct Token {
  Word word;
  /// `kNoWord` if the table lacks it.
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
  /// It stands alone in running text, and nothing marks it as code.
  bool isPlain() const {
    return context != Context::Identifier && !code && !word.symbol && !word.isPartOfName();
  }
};

/// Tokens that belong together: one identifier, one line of a string, or the lines of a comment or
/// of prose up to a blank one.
using Passage = std::span<const Token>;

/// Passages that lie end to end. Most are short, so one loop over all their tokens is much quicker
/// than a loop over each.
class Passages {
public:
  Passages(std::span<const Token> tokens, std::span<const uint32_t> ends)
      : tokens_(tokens), end_(ends.data()) {}

  std::span<const Token> tokens() const { return tokens_; }
  /// The passage that holds this token, which comes no earlier than the one last asked about.
  Passage around(const Token &token) {
    while (tokens_.data() + *end_ <= &token)
      begin_ = *end_++;
    return tokens_.subspan(begin_, *end_ - begin_);
  }

private:
  std::span<const Token> tokens_;
  uint32_t begin_ = 0;
  const uint32_t *end_;
};

} // namespace spelld::spell
