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
bool isPeerName(std::string_view name);

/// The layers of the other checkers' files in `folder`, which holds `names`.
std::list<Layer> readPeers(const std::string &folder, llvm::ArrayRef<std::string> names,
                           Inputs &inputs);

/// What the three readers work with.
struct PeerFolder {
  const std::string &path;
  llvm::ArrayRef<std::string> names;
  Inputs &inputs;
  std::list<Layer> layers;

  /// The parsed file, if it is here. One that other tools share is parsed only if it has `mention`.
  std::optional<Value> load(std::string_view name, std::string_view mention = {});
  Layer &addLayer(std::string folder);
};

void readCodespell(PeerFolder &folder);
void readTypos(PeerFolder &folder);
void readCspell(PeerFolder &folder);

/// Collects the settings of one file that have no effect here, and reports them when destroyed.
class Unhonoured {
public:
  Unhonoured(std::string path, Inputs &inputs) : path_(std::move(path)), inputs_(inputs) {}
  Unhonoured(const Unhonoured &) = delete;
  ~Unhonoured();

  void add(const Value &setting, std::string_view detail = {});
  /// Adds `pattern`, a translation of what `setting` holds, or notes why that cannot be done.
  void addPattern(Layer &layer, const Value &setting, const std::string &pattern,
                  spell::IgnorePatterns::Subject subject = spell::IgnorePatterns::Subject::Text);

private:
  std::string path_;
  Inputs &inputs_;
  unsigned line_ = 0;
  /// Each key with its details.
  std::vector<std::pair<std::string, std::vector<std::string>>> settings_;
};

/// Adds the files of a type as typos or VS Code names it, such as `rust` or `shellscript`.
void addFileType(GlobSet &globs, std::string_view type);

/// The items of a list written with any of `separators`, trimmed, without the empty ones.
std::vector<std::string> splitList(std::string_view list, std::string_view separators = ",");

} // namespace spelld::config
