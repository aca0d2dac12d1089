#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace spelld::spell {

/// One Hunspell dictionary, spoken to in UTF-8 whatever its own encoding. Loaded on first use.
/// Thread-safe.
class HunspellDictionary {
public:
  /// `stem` is the path without `.aff` and `.dic`. The caller has checked that both exist.
  explicit HunspellDictionary(std::string stem);
  ~HunspellDictionary();

  bool accepts(std::string_view word) const;
  /// Takes about 50 ms the first time for each word.
  std::vector<std::string> suggest(std::string_view word) const;

private:
  struct State;
  std::unique_ptr<State> state_;
};

} // namespace spelld::spell
