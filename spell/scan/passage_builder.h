#pragma once

#include "spell/scan/token.h"

#include <vector>

namespace spelld::spell {

/// Gathers the words of some passages and looks them up together. A look-up mostly waits for
/// memory, and this way the processor fetches what all of them need at once.
class PassageBuilder {
public:
  explicit PassageBuilder(std::string_view text) : text_(text) {}

  /// Adds the span's words to the open passage, and returns whether it has any.
  bool add(const Span &span);
  void endPassage();

  /// How many words have been added.
  size_t size() const { return size_; }
  bool isOpen() const { return size_ != openBegin_; }
  /// These two are of the open passage.
  Context context() const { return parts_.back().context; }
  WordId lastWord() const;

  /// Leaves the builder empty. The result is good until the next `take`.
  Passages take();

private:
  /// What the words of one span share, and where among all words they end.
  struct Part {
    uint32_t end;
    Context context;
    bool code;
    bool declared;
  };

  void makeTokens();
  void lookUp(std::span<Token> tokens);

  std::string_view text_;
  std::vector<Word> words_;
  std::vector<Part> parts_;
  std::vector<uint32_t> ends_;
  uint32_t size_ = 0;
  uint32_t openBegin_ = 0;

  std::vector<uint32_t> takenEnds_;
  /// These never shrink, and only their first items are in use.
  std::vector<Token> tokens_;
  std::vector<uint64_t> hashes_;
  std::vector<uint32_t> rare_;
};

} // namespace spelld::spell
