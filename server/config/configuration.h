#pragma once

#include "spell/options.h"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace llvm::json {
class Value;
} // namespace llvm::json

namespace spelld::config {

enum class Severity { Error = 1, Warning, Information, Hint };

struct Settings {
  spell::Options options;
  Severity severity = Severity::Information;
};

/// A mistake in a configuration file, or a peer's setting that cannot be honoured.
struct ConfigProblem {
  std::string path;  ///< Empty for the editor's settings.
  unsigned line = 0; ///< From 1; 0 if unknown.
  std::string message;
  /// The command line exits with 2. Never set for a peer's configuration.
  bool fatal = false;

  std::string describe() const;
};

/// The nearest folder at or above `path` with a repository; without one, the outermost of the
/// nested folders with a `spelld.toml`, or else the nearest with a word list or a baseline. Paths
/// in the workspace layer are absolute.
std::optional<std::string> findProjectRoot(const std::string &path);

/// What a command asks for, over all that files say.
struct Overrides {
  /// False leaves out the root's `.spelld-words.txt`, to learn which of its entries are needed, and
  /// the user's own words, which the rest of the team lacks.
  bool useProjectWords = true;
  std::optional<bool> strict;
};

struct Layer;

/// What the settings exclude directly inside one folder.
struct Exclusions {
  bool all = false;
  std::shared_ptr<const std::vector<std::shared_ptr<const Layer>>> layers;

  bool exclude(std::string_view path, bool isFolder) const;
};

/// The settings of one project: `spelld.toml` files, word lists, the peers' files and the editor's
/// settings. Files are read when first needed. Thread-safe.
class Configuration {
public:
  /// `root` is empty when there is no project; the user's words still apply. Unless the root holds
  /// a repository or a `spelld.toml`, the files in the folders above it are read too.
  explicit Configuration(std::string root, Overrides overrides = {});
  ~Configuration();

  const std::string &root() const;
  /// Files with the same settings share one object, which is replaced when the settings change.
  /// After a mistake in a file, its last good settings stay. `path` is empty for unsaved text.
  std::shared_ptr<const Settings> settingsFor(const std::string &path);
  /// Whether a setting excludes this path or a folder above it. The configuration's own files
  /// are excluded too, since they list misspellings.
  bool excludes(const std::string &path, bool isFolder);
  /// The same for many paths, without taking a lock for each.
  Exclusions exclusionsIn(std::string_view folder);
  /// Saves listing `folder` again: a walk passes every name in it before asking about any of them.
  void noteListing(const std::string &folder, std::span<const std::string_view> names);
  /// The baseline that applies by default, if it exists.
  std::optional<std::string> baselinePath();

  /// The value of the editor's `spelld` section. The project's files win over it.
  void setEditorSettings(const llvm::json::Value &settings);
  /// Looks at each file that was read or missed, the baseline too. Returns whether any changed.
  bool reloadIfChanged();
  /// The problems met since the last call. Each is given once.
  std::vector<ConfigProblem> takeProblems();

private:
  struct State;
  std::unique_ptr<State> state_;
};

} // namespace spelld::config
