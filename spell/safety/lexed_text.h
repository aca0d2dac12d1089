#pragma once

#include "spell/scan/token.h"
#include "spell/syntax/language.h"
#include "support/line_table.h"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace spelld::spell {

/// A whole text with all its spans, for questions about what stands at an offset. The scanner keeps
/// none of this, so it is made only for the few files that a fix concerns. The text must outlive
/// it.
class LexedText {
public:
  LexedText(std::string_view text, const Language &language);

  std::string_view text() const { return text_; }
  const Language &language() const { return language_; }
  const LineTable &lines() const { return lines_; }

  /// The span of comment, string or prose that holds the byte at `offset`; otherwise null.
  const Span *spanAt(uint32_t offset) const;
  /// The word of such a span that holds the byte at `offset`.
  std::optional<Token> tokenAt(uint32_t offset) const;

  /// Whether the byte is in a word that stands by itself in a sentence of a comment, a string or
  /// prose. A name, a path, code, a link's target and a label in brackets are no such words.
  bool isRunningText(uint32_t offset) const;
  /// `[Some title]` and `[[Some page]]` refer to something by these very words. The text of a link
  /// such as `[words](target)` or `[words][label]` does not.
  bool isInLabel(uint32_t offset) const;

  /// The spans of the paragraph that `span`, which is one of ours, belongs to. Of an endless
  /// paragraph, only the nearest are given.
  std::span<const Span> paragraphOf(const Span &span) const;

private:
  std::string_view text_;
  const Language &language_;
  LineTable lines_;
  /// In order, without identifiers.
  std::vector<Span> spans_;
  /// The tokens of the span that was last asked about, since one long line may hold many words.
  mutable const Span *tokenizedSpan_ = nullptr;
  mutable std::vector<Token> tokens_;
};

} // namespace spelld::spell
