#pragma once

#include "server/config/configuration.h"
#include "server/config/dictionaries.h"
#include "server/config/glob_set.h"

#include <list>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace spelld::config {

/// What messages call the one layer that comes from no file.
constexpr std::string_view kEditorSettingsName = "the editor's spelld settings";

/// A word that the settings accept or forbid.
struct ListedWord {
  enum class Kind { Accepted, AcceptedExactly, Forbidden };

  Kind kind = Kind::Accepted;
  std::string text;
  /// Only for `Kind::Forbidden`.
  std::shared_ptr<const spell::Ban> ban;
};

struct CspellDefinitions;

/// What one settings file says, in our format or another checker's. Layers are stacked: a later
/// one adds to the lists of those before it and replaces their other values.
struct Layer {
  /// The file that it was read from. Empty for the editor's settings.
  AbsolutePath file;
  /// The folder that its patterns start from.
  AbsolutePath folder;
  bool isFromOtherChecker = false;

  std::optional<Languages> languages;
  std::optional<Languages> identifierLanguages;
  std::optional<bool> strict;
  std::optional<Severity> severity;
  std::optional<Role> role;
  std::optional<bool> allowsFixes;
  std::optional<bool> comments;
  std::optional<bool> strings;
  std::optional<bool> identifiers;
  /// Only the rules that it switches on or off.
  std::map<spell::Rule, bool> rules;
  std::map<spell::Rule, Severity> ruleSeverities;
  std::vector<ListedWord> words;
  /// The same words, ready to be looked up. Set by `finishLayer`.
  spell::UserWords userWords;
  spell::IgnorePatterns patterns;

  GlobSet exclude;
  /// The settings files and word lists that it uses. They list misspellings, so are not checked.
  std::vector<AbsolutePath> ownFiles;
  std::optional<AbsolutePath> baseline;
  std::optional<bool> otherCheckers;
  /// Whether `.ignore` files in and under its folder exclude paths, as they do for typos.
  std::optional<bool> obeysIgnoreFiles;
  /// For the cspell files in the folders below, which may use them by name.
  std::shared_ptr<const CspellDefinitions> cspellDefinitions;

  /// Layers on top of this one, each for the files that its `paths` cover.
  std::list<Layer> overrides;
  GlobSet paths;
  /// Another checker's override can switch its files off, and a later one can switch them on again.
  std::optional<bool> isEnabled;

  void accept(std::string_view entry) {
    words.push_back({ListedWord::Kind::Accepted, std::string(entry)});
  }
  void forbid(const spell::Ban &ban) {
    words.push_back({ListedWord::Kind::Forbidden, ban.text, std::make_shared<spell::Ban>(ban)});
  }
  /// Appends this layer and those of its overrides that apply to the file at `path`.
  void collectFor(const AbsolutePath &path, std::vector<const Layer *> &stack) const;
};

/// Makes a layer that has been read ready for a stack.
std::shared_ptr<const Layer> finishLayer(Layer layer);

Settings settingsOf(std::span<const Layer *const> stack);

/// The patterns that `pattern` stands for: `*.{c,h}` gives `*.c` and `*.h`.
std::vector<std::string> expandBraces(std::string_view pattern);
/// Adds a pattern in the syntax of `.gitignore`, which may also hold `{a,b}` and start with `./`.
void addGlob(GlobSet &globs, std::string_view pattern);

} // namespace spelld::config
