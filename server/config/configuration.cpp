#include "server/config/configuration.h"

#include "server/config/baseline.h"
#include "server/config/peers.h"
#include "server/config/spelld_settings.h"
#include "server/config/word_file.h"
#include "server/platform/paths.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/Support/FileSystem.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <set>

namespace spelld::config {
namespace {

using Stack = std::vector<std::shared_ptr<const Layer>>;

bool holds(std::string_view folder, std::string_view name) {
  return llvm::sys::fs::exists(platform::resolvePath(folder, name));
}

bool holdsSettingsFile(std::string_view folder) {
  return std::ranges::any_of(kSettingsFileNames,
                             [&](std::string_view name) { return holds(folder, name); });
}

bool isConfigurationName(std::string_view name) {
  return name == kWordFileName || llvm::is_contained(kSettingsFileNames, name) || isPeerName(name);
}

/// The last layer with an opinion decides.
bool isExcludedBy(const Stack &stack, std::string_view path, bool isFolder) {
  for (const auto &layer : llvm::reverse(stack))
    if (auto verdict = layer->verdictOn(path, isFolder); verdict != GlobSet::Verdict::Unmatched)
      return verdict == GlobSet::Verdict::Matched;
  return false;
}

template <typename T> std::optional<T> lastOf(const Stack &stack, std::optional<T> Layer::*field) {
  for (const auto &layer : llvm::reverse(stack))
    if ((*layer).*field)
      return (*layer).*field;
  return std::nullopt;
}

} // namespace

/// Everything but `root`, `bounded` and `overrides` is guarded by `mutex`. Layers and stacks are
/// immutable, so patterns are matched without it.
struct Configuration::State {
  struct Folder {
    /// Null until its files are read. A folder with none shares the stack of its parent.
    std::shared_ptr<const Stack> stack;
    std::optional<bool> excluded;
    /// The names in it that may hold settings.
    std::optional<std::vector<std::string>> names;
    Inputs inputs;
    /// Of a project's thousands of folders, only those with settings or with a file being checked
    /// are looked at again.
    bool watched = false;
  };

  std::string root;
  /// Nothing above the root is read.
  bool bounded = false;
  Overrides overrides;

  std::mutex mutex;
  Value editorSettings;
  /// The folder with the empty path, above all others, holds the user's and the editor's layers.
  llvm::StringMap<Folder> folders;
  std::map<std::vector<const Layer *>, std::shared_ptr<const Settings>> settings;
  std::map<std::string, std::shared_ptr<const Layer>> lastGood;
  std::vector<ConfigProblem> problems;
  /// For each file, the problems given since it last changed.
  std::map<std::string, std::set<std::string>> reported;

  std::string_view parentOf(std::string_view path) const {
    return bounded && !platform::pathWithin(root, path) ? "" : platform::folderOf(path);
  }

  const std::shared_ptr<const Stack> &stackOf(std::string_view path) {
    Folder &folder = folders[path];
    if (folder.stack)
      return folder.stack;
    auto inherited = path.empty() ? std::make_shared<const Stack>() : stackOf(parentOf(path));
    Stack own = path.empty() ? readPersonal(folder.inputs)
                             : readFolder(std::string(path), *inherited, folder);
    folder.watched |= !own.empty() || !folder.inputs.problems.empty() || path == root;
    for (ConfigProblem &problem : std::exchange(folder.inputs.problems, {}))
      if (reported[problem.path].insert(problem.describe()).second)
        problems.push_back(std::move(problem));
    if (own.empty())
      return folder.stack = inherited;
    own.insert(own.begin(), inherited->begin(), inherited->end());
    return folder.stack = std::make_shared<const Stack>(std::move(own));
  }

  Stack readPersonal(Inputs &inputs) {
    Layer user;
    if (std::string path = userWordFile();
        overrides.useProjectWords && !path.empty() && inputs.exists(path))
      readWordFile(path, user, inputs);
    Stack own = {std::make_shared<Layer>(std::move(user))};
    if (!editorSettings.items.empty())
      own.push_back(
          keepIfGood("", inputs, [&] { return readEditorSettings(editorSettings, root, inputs); }));
    else
      lastGood.erase("");
    return own;
  }

  /// Lowest first: the other checkers' files, the word list, our settings.
  Stack readFolder(const std::string &folder, const Stack &inherited, Folder &known) {
    Inputs &inputs = known.inputs;
    if (!known.names)
      known.names = inputs.list(folder, isConfigurationName);
    const std::vector<std::string> &names = *known.names;
    Stack own;
    if (llvm::is_contained(names, kWordFileName)) {
      Layer words;
      readWordFile(projectWordFile(folder), words, inputs);
      if (folder == root && !overrides.useProjectWords)
        words.words.clear();
      own.push_back(std::make_shared<Layer>(std::move(words)));
    }
    for (std::string_view name : kSettingsFileNames) {
      if (!llvm::is_contained(names, name))
        continue;
      std::string path = platform::resolvePath(folder, name);
      bool atRoot = !platform::pathWithin(root, folder) || root.empty();
      own.push_back(
          keepIfGood(path, inputs, [&] { return readSettingsFile(path, atRoot, inputs); }));
    }
    if (!names.empty() && lastOf(own, &Layer::otherCheckers)
                              .value_or(lastOf(inherited, &Layer::otherCheckers).value_or(true))) {
      Stack peers;
      for (Layer &layer : readPeers(folder, names, inputs))
        peers.push_back(std::make_shared<Layer>(std::move(layer)));
      own.insert(own.begin(), peers.begin(), peers.end());
    }
    if (folder == root)
      own.insert(own.begin(), watchBaseline(inherited, own, inputs));
    return own;
  }

  /// What `read` gives; but after a mistake, what it last gave without one.
  std::shared_ptr<const Layer> keepIfGood(const std::string &path, Inputs &inputs,
                                          llvm::function_ref<Layer()> read) {
    size_t earlier = inputs.problems.size();
    auto layer = std::make_shared<const Layer>(read());
    auto found = llvm::drop_begin(inputs.problems, earlier);
    std::ranges::stable_sort(found, {}, &ConfigProblem::line);
    if (std::ranges::none_of(found, &ConfigProblem::fatal))
      return lastGood[path] = layer;
    auto good = lastGood.find(path);
    return good == lastGood.end() ? layer : good->second;
  }

  /// A layer that names the baseline which applies, whether or not it exists.
  std::shared_ptr<const Layer> watchBaseline(const Stack &inherited, const Stack &own,
                                             Inputs &inputs) const {
    std::string path = lastOf(own, &Layer::baseline)
                           .value_or(lastOf(inherited, &Layer::baseline)
                                         .value_or(platform::resolvePath(root, kBaselineName)));
    inputs.watch(path);
    return std::make_shared<Layer>(Layer{.ownFiles = {path}, .baseline = path});
  }

  /// Reads no file in a folder that is excluded.
  bool excludesFolder(std::string_view path) {
    if (path.empty())
      return false;
    Folder &folder = folders[path];
    if (!folder.excluded)
      folder.excluded = excludesFolder(parentOf(path)) ||
                        isExcludedBy(*stackOf(parentOf(path)), path, /*isFolder=*/true);
    return *folder.excluded;
  }

  void watch(std::string_view path) {
    for (; !path.empty(); path = parentOf(path))
      folders[path].watched = true;
  }

  /// Reads the watched folders again at once, so that their problems are known.
  void startAfresh() {
    std::vector<std::string> watched;
    for (const auto &[path, folder] : folders)
      if (folder.watched)
        watched.push_back(path.str());
    std::ranges::sort(watched);
    folders.clear();
    settings.clear();
    stackOf("");
    for (const std::string &path : watched) {
      stackOf(path);
      watch(path);
    }
  }
};

Configuration::Configuration(std::string root, Overrides overrides)
    : state_(std::make_unique<State>()) {
  state_->root = std::move(root);
  state_->overrides = overrides;
  state_->bounded =
      !state_->root.empty() && (holds(state_->root, ".git") || holdsSettingsFile(state_->root));
}

Configuration::~Configuration() = default;

const std::string &Configuration::root() const { return state_->root; }

std::shared_ptr<const Settings> Configuration::settingsFor(const std::string &path) {
  std::scoped_lock lock(state_->mutex);
  std::string_view folder = path.empty() ? state_->root : state_->parentOf(path);
  std::vector<const Layer *> layers;
  for (const auto &layer : *state_->stackOf(folder))
    layer->collectFor(path, layers);
  state_->watch(folder);
  auto &settings = state_->settings[layers];
  if (!settings) {
    Settings merged = settingsOf(layers);
    merged.options.strict = state_->overrides.strict.value_or(merged.options.strict);
    settings = std::make_shared<const Settings>(std::move(merged));
  }
  return settings;
}

bool Exclusions::exclude(std::string_view path, bool isFolder) const {
  return all || (layers && isExcludedBy(*layers, path, isFolder));
}

Exclusions Configuration::exclusionsIn(std::string_view folder) {
  std::scoped_lock lock(state_->mutex);
  if (state_->excludesFolder(folder))
    return {.all = true};
  return {.layers = state_->stackOf(folder)};
}

bool Configuration::excludes(const std::string &path, bool isFolder) {
  return exclusionsIn(state_->parentOf(path)).exclude(path, isFolder);
}

void Configuration::noteListing(const std::string &folder,
                                std::span<const std::string_view> names) {
  std::vector<std::string> wanted;
  for (std::string_view name : names)
    if (isConfigurationName(name))
      wanted.emplace_back(name);
  std::ranges::sort(wanted);
  std::scoped_lock lock(state_->mutex);
  State::Folder &known = state_->folders[folder];
  if (known.names)
    return;
  known.inputs.noteListing(folder, isConfigurationName, wanted);
  known.names = std::move(wanted);
}

std::optional<std::string> Configuration::baselinePath() {
  std::scoped_lock lock(state_->mutex);
  auto path = lastOf(*state_->stackOf(state_->root), &Layer::baseline);
  return path && llvm::sys::fs::exists(*path) ? path : std::nullopt;
}

void Configuration::setEditorSettings(const llvm::json::Value &settings) {
  Value value = valueOf(settings);
  std::scoped_lock lock(state_->mutex);
  if (value == state_->editorSettings)
    return;
  state_->editorSettings = std::move(value);
  state_->reported.erase("");
  state_->startAfresh();
}

bool Configuration::reloadIfChanged() {
  std::scoped_lock lock(state_->mutex);
  bool changed = false;
  for (auto &entry : state_->folders) {
    if (!entry.second.watched)
      continue;
    for (const std::string &path : entry.second.inputs.findChanges()) {
      changed = true;
      state_->reported.erase(path);
      if (!llvm::sys::fs::exists(path))
        state_->lastGood.erase(path);
    }
  }
  if (changed)
    state_->startAfresh();
  return changed;
}

std::vector<ConfigProblem> Configuration::takeProblems() {
  std::scoped_lock lock(state_->mutex);
  state_->stackOf(state_->root);
  return std::exchange(state_->problems, {});
}

std::string ConfigProblem::describe() const {
  std::string place = path.empty() ? "the editor's spelld settings" : path;
  if (line != 0)
    place += ':' + std::to_string(line);
  return place + ": " + message;
}

std::optional<std::string> findProjectRoot(const std::string &path) {
  for (std::string_view folder = path; !folder.empty(); folder = platform::folderOf(folder))
    if (holds(folder, ".git"))
      return std::string(folder);
  std::optional<std::string> withSettings;
  std::optional<std::string> withLists;
  for (std::string_view folder = path; !folder.empty(); folder = platform::folderOf(folder)) {
    if (holdsSettingsFile(folder))
      withSettings = folder;
    else if (!withLists && (holds(folder, kWordFileName) || holds(folder, kBaselineName)))
      withLists = folder;
  }
  return withSettings ? withSettings : withLists;
}

} // namespace spelld::config
