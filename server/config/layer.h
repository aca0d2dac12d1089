#pragma once

#include "server/config/configuration.h"
#include "server/config/dictionaries.h"
#include "server/config/glob_set.h"

#include <array>
#include <list>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace spelld::config {

struct WordEntry {
  enum class Kind { Accepted, AcceptedExactly, Forbidden, ForbiddenExactly };

  Kind kind = Kind::Accepted;
  std::string text;
  std::vector<std::string> replacements;
};

/// What one file says, whoever's format it has. A file's settings are a stack of layers: a later
/// one adds to the lists of those before it and replaces their other values.
struct Layer {
  /// The folder that its paths start from.
  std::string folder;
  /// Another checker's. Its `!` patterns take back only its own exclusions.
  bool foreign = false;

  std::optional<Languages> languages;
  std::optional<Languages> identifierLanguages;
  std::optional<bool> strict;
  std::optional<Severity> severity;
  std::optional<bool> comments;
  std::optional<bool> strings;
  std::optional<bool> identifiers;
  std::array<std::optional<bool>, spell::kRules.size()> rules;
  std::vector<WordEntry> words;
  spell::IgnorePatterns patterns;

  GlobSet exclude;
  /// The files that it was read from, which are not to be checked.
  std::vector<std::string> ownFiles;
  std::optional<std::string> baseline;
  std::optional<bool> otherCheckers;

  /// Layers on top of this one, each for the files that its `paths` cover.
  std::list<Layer> overrides;
  GlobSet paths;

  void accept(std::string_view entry) {
    words.push_back({WordEntry::Kind::Accepted, std::string(entry)});
  }
  /// Appends this layer and those of its overrides that apply to the file at `path`.
  void collectFor(std::string_view path, std::vector<const Layer *> &stack) const;
  GlobSet::Verdict verdictOn(std::string_view path, bool isFolder) const;
};

Settings settingsOf(std::span<const Layer *const> stack);

/// Adds a pattern in the syntax of `.gitignore`, which may also hold `{a,b}` and start with `./`.
void addGlob(GlobSet &globs, std::string_view pattern);

} // namespace spelld::config
