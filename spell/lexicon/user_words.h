#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace spelld::spell {

/// The words and names that the user accepts or forbids.
class UserWords {
public:
  /// Whether `word`, as written, or the whole `name` that it is part of, is accepted.
  bool accepts(std::string_view word, std::string_view name) const;

  bool forbidsAny() const;
  /// The replacements, perhaps none, if a word or whole name is forbidden; otherwise null. Asked
  /// about every word when `forbidsAny()`.
  const std::vector<std::string> *forbidden(std::string_view wordOrName) const;
};

} // namespace spelld::spell
