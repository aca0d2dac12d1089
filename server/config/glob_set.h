#pragma once

#include "server/config/literal_index.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace spelld::config {

/// Patterns as in `.gitignore`: `*`, `?`, `[a-z]`, `**`, `\` to escape, `!` to take back, a leading
/// or inner `/` to anchor and a trailing `/` for folders only. The last one that matches decides.
/// A path is tried only against the patterns that share some text with it. Const members are
/// thread-safe.
///
/// Paths are relative to the folder that the patterns belong to, with no `/` at either end.
class GlobSet {
public:
  struct Match {
    /// As it was added. Valid until the set changes.
    std::string_view pattern;
    /// It starts with `!`, and so takes back what earlier patterns matched.
    bool isNegated = false;
  };

  enum class Syntax {
    Git,
    /// Git's, with the groups of `matchesExtendedName`.
    Extended,
    /// As codespell uses Python's `fnmatch`. `*` also matches `/`, and `!` and `\` are plain
    /// characters. The pattern is tried on the name, the path, and the path after `./`.
    Fnmatch,
  };

  void add(std::string_view pattern, Syntax syntax = Syntax::Git);
  /// Adds the lines of a `.gitignore` file, without its comments and trailing spaces.
  void addLines(std::string_view text);
  bool empty() const { return patterns_.empty(); }
  /// The patterns as they were added.
  std::vector<std::pair<std::string, Syntax>> sources() const;

  /// Whether the path or a folder above it is matched. As in git, nothing under a matched folder
  /// can be taken back.
  bool covers(std::string_view path, bool isFolder) const;
  /// The pattern that decides, if any matches. It looks at the path alone, for a walk that has
  /// already asked about the folders above it.
  std::optional<Match> lastMatch(std::string_view path, bool isFolder) const;

private:
  struct Pattern {
    std::string text;
    std::vector<std::string> segments;
    Syntax syntax = Syntax::Git;
    bool negated = false;
    bool foldersOnly = false;
    bool anchored = false;
    /// The byte that every match ends with, or 0. It rules out most patterns at once.
    char lastByte = 0;

    bool matches(std::string_view path, std::string_view name) const;
  };

  std::vector<Pattern> patterns_;
  /// Empty while there are so few patterns that trying each is faster.
  LiteralIndex index_;
};

} // namespace spelld::config
