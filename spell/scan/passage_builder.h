#pragma once

#include "spell/scan/token.h"

#include <vector>

namespace spelld::spell {

/// The rest of the file, in which a word is quicker to hash than alone.
inline std::string_view textFrom(std::string_view text, uint32_t begin) {
  return {text.data() + begin, text.size() - begin};
}

/// Gathers the words of a passage and looks them up together. A look-up mostly waits for memory,
/// and this way the processor fetches what all of them need at once.
class PassageBuilder {
public:
  explicit PassageBuilder(std::string_view text) : text_(text) {}

  void add(const Span &span, std::span<const Word> words, bool startsSpan);
  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Context context() const { return tokens_.front().context; }
  WordId lastWord() const { return findHashed(hashes_[size_ - 1]); }

  /// Leaves the builder empty. The result is good until the next `add`.
  Passage take();

private:
  std::string_view text_;
  /// These two never shrink; the first `size_` items are in use.
  std::vector<Token> tokens_;
  std::vector<uint64_t> hashes_;
  size_t size_ = 0;
};

} // namespace spelld::spell
