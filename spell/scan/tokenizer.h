#pragma once

#include "spell/scan/token.h"
#include "spell/words/splitter.h"

#include <string_view>
#include <vector>

namespace spelld::spell {

/// Splits the spans of one text into words, and looks each up in the word table.
class Tokenizer {
public:
  explicit Tokenizer(std::string_view text) : text_(text) {}

  /// Appends the span's tokens, and returns whether it has any.
  bool tokenize(const Span &span, std::vector<Token> &tokens);

private:
  std::string_view text_;
  /// Kept between calls only to save allocations.
  std::vector<Word> words_;
};

} // namespace spelld::spell
