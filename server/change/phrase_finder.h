#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/ADT/StringMap.h>

#include <bitset>
#include <string>
#include <string_view>
#include <vector>

namespace spelld::change {

/// Words in lower case.
using Phrase = std::vector<std::string>;

/// The runs of ASCII letters in `text`, cut again where a name changes case: `parseXMLFile` has
/// three. It stops after `most` of them.
Phrase phraseOf(std::string_view text, size_t most = SIZE_MAX);

/// Finds many phrases in one pass, however they are written: "a value" is found in `aValue`, in
/// `#a-value` and in `["a", "value"]`.
class PhraseFinder {
public:
  /// Returns the phrase's number, which is the same for an equal phrase. It must not be empty.
  /// With `exactly`, it is found only in that very spelling, and not inside a name or a path.
  size_t add(const Phrase &phrase, std::string_view exactly = {});
  const std::vector<Phrase> &phrases() const { return phrases_; }

  /// Calls `found` with the phrase's number and the offset of its first word. Thread-safe.
  void find(std::string_view text,
            llvm::function_ref<void(size_t phrase, uint32_t offset)> found) const;

private:
  static constexpr size_t kFilterBits = 1 << 16;
  static size_t filterBitOf(std::string_view word);

  std::vector<Phrase> phrases_;
  /// For each phrase, its `exactly`.
  std::vector<std::string> spellings_;
  llvm::StringMap<std::vector<size_t>> byFirstWord_;
  /// Rules out most words of a text without hashing them.
  std::bitset<kFilterBits> filter_;
};

} // namespace spelld::change
