#pragma once

#include "spell/scan/token.h"

#include <vector>

namespace spelld::spell {

/// Gathers the words of some passages and looks them up. A look-up mostly waits for memory, so each
/// of its steps is asked for a few words before it is taken.
class PassageBuilder {
public:
  explicit PassageBuilder(std::string_view text) : text_(text) {}

  /// Adds the span's words to the open passage, and returns whether it has any.
  bool add(const Span &span);
  void endPassage();

  /// How many tokens have been added.
  size_t size() const { return size_; }
  bool isOpen() const { return size_ != openBegin_; }
  /// These two are of the open passage.
  Context context() const { return tokens_[openBegin_].context; }
  WordId lastWord() const { return findHashed(hashes_[size_ - 1]); }

  /// Leaves the builder empty. The result is good until the next `add`.
  Passages take();

private:
  void addTokens(const Span &span);
  void lookUpCommon(size_t index);
  void lookUpRare(size_t index);

  std::string_view text_;
  std::vector<Word> words_;
  /// These never shrink, and only their first items are in use.
  std::vector<Token> tokens_;
  std::vector<uint64_t> hashes_;
  std::vector<uint32_t> ends_;
  uint32_t size_ = 0;
  uint32_t passageCount_ = 0;
  uint32_t openBegin_ = 0;
};

} // namespace spelld::spell
