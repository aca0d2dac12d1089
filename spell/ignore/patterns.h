#pragma once

#include "spell/finding.h"

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace spelld::spell {

/// The user's regular expressions for text that is not to be reported. Copies share them.
class IgnorePatterns {
public:
  /// What a pattern is searched for in.
  enum class Subject : uint8_t { Text, Line, Name, Word };

  /// Adds a pattern in RE2's syntax, or returns what is wrong with it. Every line end in the text
  /// is seen as `\n`, and `^` and `$` match at each.
  std::optional<std::string> add(std::string_view pattern, Subject subject = Subject::Text);
  /// Adds lines to ignore wherever they stand whole, apart from trailing blanks.
  void addLines(std::string_view lines);
  void append(const IgnorePatterns &other);

  struct Source {
    std::string pattern;
    Subject subject;
  };
  /// What to add to an empty set to make it ignore the same text.
  std::vector<Source> sources() const;

  /// Removes the findings that a match in `text` touches. Costs nothing without patterns.
  void apply(std::string_view text, std::vector<Finding> &findings) const;

private:
  struct Pattern;
  using Lines = std::set<std::string, std::less<>>;

  std::vector<std::shared_ptr<const Pattern>> patterns_;
  std::vector<std::shared_ptr<const Lines>> lines_;
};

} // namespace spelld::spell
