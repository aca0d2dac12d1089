// The settings of codespell, typos and cspell. Nothing in them is fatal: what cannot be honoured is
// named in one problem for each file.
#pragma once

#include "server/config/inputs.h"
#include "server/config/layer.h"

#include <llvm/ADT/ArrayRef.h>

#include <list>
#include <string>
#include <string_view>
#include <vector>

namespace spelld::config {

/// Whether a file or folder of this name may hold another checker's settings. Asked about every
/// name in a project.
bool mayHoldOtherCheckersSettings(std::string_view name);

/// The layers of the other checkers' files in `folder`, which holds `names`. `inherited` are
/// those of the folders above it.
std::list<Layer> readOtherCheckers(const AbsolutePath &folder, llvm::ArrayRef<std::string> names,
                                   const LayerStack &inherited, Inputs &inputs);

/// A folder whose files the readers of the three checkers' settings turn into layers.
struct OtherCheckersFolder {
  const AbsolutePath &path;
  llvm::ArrayRef<std::string> names;
  const LayerStack &inherited;
  Inputs &inputs;
  std::list<Layer> layers;

  /// The parsed file, if it is here. A file that many tools share, such as `package.json`, is
  /// parsed only if its text contains `mention`.
  std::optional<Value> load(std::string_view name, std::string_view mention = {});
  /// `patternsFolder` is where the patterns in `file` start from.
  Layer &addLayer(AbsolutePath file, AbsolutePath patternsFolder);
};

void readCodespell(OtherCheckersFolder &folder);
void readTypos(OtherCheckersFolder &folder);
void readCspell(OtherCheckersFolder &folder);

/// Collects the settings of one file that have no effect here, and reports them when destroyed.
class UnsupportedSettings {
public:
  UnsupportedSettings(AbsolutePath path, Inputs &inputs)
      : path_(std::move(path)), inputs_(inputs) {}
  UnsupportedSettings(const UnsupportedSettings &) = delete;
  ~UnsupportedSettings();

  void add(const Value &setting, std::string_view detail = {});
  /// Adds `pattern`, a translation of what `setting` holds, or notes why that cannot be done.
  void addPattern(Layer &layer, const Value &setting, const std::string &pattern,
                  spell::IgnorePatterns::Subject subject = spell::IgnorePatterns::Subject::Text);

private:
  AbsolutePath path_;
  Inputs &inputs_;
  unsigned line_ = 0;
  /// Each key with its details.
  std::vector<std::pair<std::string, std::vector<std::string>>> settings_;
};

/// The items of a list written with any of `separators`, trimmed, without the empty ones.
std::vector<std::string> splitList(std::string_view list, std::string_view separators = ",");

} // namespace spelld::config
