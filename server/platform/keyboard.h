#pragma once

#include <optional>

namespace spelld::platform {

/// Reads the terminal on standard input key by key, with no echo. The terminal gets its settings
/// back when this is destroyed, or when a signal ends the program. Only one may exist at a time.
class Keyboard {
public:
  static constexpr char kEscape = '\x1B';

  Keyboard();
  Keyboard(const Keyboard &) = delete;
  ~Keyboard();

  /// The next byte. Keys that send an escape sequence, such as the arrows, are passed over. Gives
  /// nothing after Ctrl-D, or once the terminal is closed.
  std::optional<char> read();
  /// Forgets what was typed and has not been read.
  void discardTypedAhead();
};

} // namespace spelld::platform
