#pragma once

#include "server/platform/keyboard.h"

#include <llvm/Support/raw_ostream.h>

#include <optional>
#include <string>

namespace spelld::cli {

/// Asks a person at a terminal.
class KeyPrompt {
public:
  explicit KeyPrompt(llvm::raw_ostream &out) : out_(out) {}

  /// One key. Enter and the space bar are passed over, since many people press them from habit.
  /// Gives nothing at the end of the input.
  std::optional<char> readKey();
  /// A line, without the blanks around it. Backspace and Ctrl-U erase, and Escape empties it and
  /// ends it.
  std::string readLine(const char *question);
  /// A yes takes `y` and Enter. Keys that were typed before the question was shown do not count.
  bool confirm(const char *question);
  void discardTypedAhead() { keyboard_.discardTypedAhead(); }

private:
  void eraseLastCharacter(std::string &line);

  llvm::raw_ostream &out_;
  platform::Keyboard keyboard_;
};

} // namespace spelld::cli
