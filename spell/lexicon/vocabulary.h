#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace spelld::spell {

/// What one file adds to a vocabulary, as plain bytes that can be stored. Depends on the text and
/// its language, never on the options. Empty adds nothing.
using Summary = std::string;

/// How a project uses its words and names. Const members are thread-safe. The order in which files
/// are added and removed makes no difference to any finding.
class Vocabulary {
public:
  void add(std::string_view summary);
  /// Takes back an earlier `add` of the same bytes.
  void remove(std::string_view summary);
  /// Adds all the files of another vocabulary, such as one built by another thread.
  void merge(const Vocabulary &other);

  /// How many files hold this name, in code or in text. Known only for names that may be reported.
  uint32_t filesUsing(std::string_view name) const;

  /// Loading is little more than a copy. The caller guards the bytes against damage.
  std::string serialize() const;
  static std::optional<Vocabulary> deserialize(std::string_view bytes);
  /// Differs between builds whose summaries or serialized bytes would differ.
  static uint64_t formatFingerprint();
};

} // namespace spelld::spell
