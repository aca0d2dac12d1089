#pragma once

#include "spell/checker.h"
#include "spell/syntax/lexer.h"
#include "support/line_table.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace spelld::spell {

/// A text that is being edited. An edit scans again only the lines that it can affect, and only the
/// words whose evidence changed are judged again. Used by one thread at a time.
class Draft {
public:
  Draft(std::string text, const Language &language, std::shared_ptr<const Options> options);
  Draft(Draft &&) noexcept;
  Draft &operator=(Draft &&) noexcept;
  ~Draft();

  /// Replaces the bytes from `begin` to `end`.
  void replace(uint32_t begin, uint32_t end, std::string_view replacement);
  void setOptions(std::shared_ptr<const Options> options);
  /// Tells the draft what the project's vocabulary has counted for this file (at first, nothing).
  /// The judge then sees the draft's present words in place of those.
  void setCountedSummary(std::string_view summary);

  /// The same findings as the steps of checker.h give for this text, sorted. `project` may have
  /// changed, or be another one, since the last call.
  std::vector<Finding> findings(const Vocabulary &project);

  const std::string &text() const;
  const Language &language() const;
  const LineTable &lines() const;
  /// The lexer's state at the start of a line.
  LexerState stateBefore(uint32_t line) const;

private:
  class State;
  std::unique_ptr<State> state_;
};

} // namespace spelld::spell
