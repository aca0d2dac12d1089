#pragma once

#include "server/config/exclusions.h"
#include "server/config/project_root.h"
#include "server/config/roles.h"
#include "spell/options.h"

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace llvm::json {
class Value;
} // namespace llvm::json

namespace spelld::config {

using spell::Severity;

struct Settings {
  spell::Options options;
  /// A hash of all that these settings were made from. Settings that differ have different ones.
  uint64_t digest = 0;
  Severity severity = Severity::Information;
  /// False for `fix = false`: the file is checked, and `spelld fix` leaves it alone.
  bool allowsFixes = true;
  /// The `role` key, which wins over all that a path or a content suggests.
  std::optional<Role> chosenRole;
  /// Only for the rules that have one of their own.
  std::map<spell::Rule, Severity> ruleSeverities;

  /// The severity that the finding's entry or its rule has of its own, if either has one.
  std::optional<Severity> ownSeverityOf(const spell::Finding &finding) const;
  Severity severityOf(const spell::Finding &finding) const {
    return ownSeverityOf(finding).value_or(severity);
  }
};

/// A mistake in a configuration file, or another checker's setting that has no effect here.
struct ConfigProblem {
  AbsolutePath path; ///< Empty for the editor's settings.
  unsigned line = 0; ///< From 1; 0 if unknown.
  std::string message;
  /// The command line exits with 2. Never set for another checker's file.
  bool fatal = false;

  std::string describe() const;
};

/// What the command line asks for. It wins over every settings file.
struct Overrides {
  /// False leaves out the root's `.spelld-words.txt`, to learn which of its entries are needed, and
  /// the user's own words, which the rest of the team lacks.
  bool useProjectWords = true;
  std::optional<bool> strict;
  /// If not empty, no other rule runs. These run even if they are off by default, but not where the
  /// settings switch them off.
  std::set<spell::Rule> onlyRules;
  bool useDirectives = true;
};

/// The settings of one project: `spelld.toml` files, word lists, other checkers' files and the
/// editor's settings. Files are read when first needed. Thread-safe.
class Configuration {
public:
  /// `root` is empty when there is no project; the user's words still apply. Unless the root holds
  /// a repository or a `spelld.toml`, the files in the folders above it are read too.
  explicit Configuration(AbsolutePath root, Overrides overrides = {});
  ~Configuration();

  const AbsolutePath &root() const;
  /// The folder from which `path` is read for what it says about a file's role. The folders above
  /// it say nothing. It is the root or, where there is none, the working folder.
  AbsolutePath baseOf(const AbsolutePath &path) const;
  /// Files with the same settings share one object, which is replaced when the settings change.
  /// After a mistake in a file, its last good settings stay. `path` is empty for unsaved text.
  std::shared_ptr<const Settings> settingsFor(const AbsolutePath &path);
  /// Whether a setting excludes this path or a folder above it. The configuration's own files
  /// are excluded too, since they list misspellings.
  bool excludes(const AbsolutePath &path, bool isFolder);
  /// The same for many paths, without taking a lock for each.
  Exclusions exclusionsIn(const AbsolutePath &folder);
  /// The exclusions in the folder that holds `path`.
  Exclusions exclusionsBeside(const AbsolutePath &path);
  /// A walk passes every name in `folder` before it asks about any, so that the folder need not be
  /// listed a second time to find its settings files.
  void noteListing(const AbsolutePath &folder, std::span<const std::string_view> names);
  /// The baseline that applies by default, if it exists.
  std::optional<AbsolutePath> baselinePath();

  /// The value of the editor's `spelld` section. The project's files win over it.
  void setEditorSettings(const llvm::json::Value &settings);
  /// Looks again at each file that was read or found missing, the baseline too. Returns whether any
  /// changed.
  bool reloadIfChanged();
  /// The problems met since the last call. Each is given once.
  std::vector<ConfigProblem> takeProblems();

private:
  struct State;
  std::unique_ptr<State> state_;
};

} // namespace spelld::config
