// Each settings file becomes a layer. A folder's settings are a stack of layers: the user's words
// and the editor's settings at the bottom, then those of each folder on the way down to it. Folders
// are read when they are first asked about. When any file changes, all stacks are built again.
#include "server/config/configuration.h"

#include "server/config/baseline.h"
#include "server/config/commit_message.h"
#include "server/config/git_settings.h"
#include "server/config/other_checkers.h"
#include "server/config/spelld_settings.h"
#include "server/config/word_file.h"
#include "server/platform/environment.h"
#include "server/platform/file_system.h"
#include "server/platform/log.h"
#include "spell/rules/table.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/JSON.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <set>

namespace spelld::config {
namespace {

bool isConfigurationName(std::string_view name) {
  return name == kWordFileName || llvm::is_contained(kSettingsFileNames, name) ||
         mayHoldOtherCheckersSettings(name);
}

template <typename T>
std::optional<T> lastOf(const LayerStack &stack, std::optional<T> Layer::*field) {
  for (const auto &layer : llvm::reverse(stack))
    if ((*layer).*field)
      return (*layer).*field;
  return std::nullopt;
}

void runOnly(const std::set<spell::Rule> &rules, spell::Options &options) {
  for (const spell::Rule rule : spell::allRules()) {
    if (rules.contains(rule))
      options.rules.try_emplace(rule, true);
    else
      options.rules[rule] = false;
  }
}

} // namespace

/// The members above `mutex` never change, and it guards those below it.
/// Layers and stacks are immutable, so patterns are matched without it.
struct Configuration::State {
  struct Folder {
    AbsolutePath path;
    /// The folder whose settings it inherits. Null for the one with the empty path.
    Folder *parent = nullptr;
    /// Null until its files are read. A folder with none shares the stack of its parent.
    std::shared_ptr<const LayerStack> stack;
    /// Of the files that the stack was read from.
    Digest digest;
    std::optional<bool> excluded;
    /// The names in it that may hold settings.
    std::optional<std::vector<std::string>> names;
    Inputs inputs;
    /// Of a project's thousands of folders, only those with settings or with a file being checked
    /// are looked at again.
    bool watched = false;
  };

  AbsolutePath root;
  const AbsolutePath workingFolder = platform::workingFolder();
  /// Nothing above the root is read.
  bool selfContained = false;
  /// It may be outside the root, but a commit message in it has the root's settings.
  AbsolutePath gitFolder;
  Overrides overrides;

  std::mutex mutex;
  Value editorSettings;
  Digest editorDigest;
  /// The folder with the empty path, above all others, holds the user's and the editor's layers.
  llvm::StringMap<Folder> folders;
  /// By the layers that apply, and the role that the path suggests.
  std::map<std::pair<std::vector<const Layer *>, Role>, std::shared_ptr<const Settings>> settings;
  /// For each file, what it last said without a mistake. The empty path is the editor.
  std::map<AbsolutePath, std::shared_ptr<const Layer>> lastGood;
  /// Null until a commit message is checked.
  std::shared_ptr<const Layer> commitMessageLayer;
  std::vector<ConfigProblem> problems;
  /// For each file, the problems given since it last changed.
  std::map<AbsolutePath, std::set<std::string>> reported;

  Folder &folderAt(const AbsolutePath &path) {
    Folder &folder = folders[path.string()];
    if (folder.path != path) {
      folder.path = path;
      folder.parent = &folderAbove(path);
    }
    return folder;
  }

  /// The folder whose settings apply to the file or folder at `path`.
  Folder &folderAbove(const AbsolutePath &path) {
    if (selfContained && !path.isUnder(root))
      return folderAt(!gitFolder.empty() && path.parent() == gitFolder && !root.isWithin(path)
                          ? root
                          : AbsolutePath());
    // This is asked for every file, so a known folder is found without building its path.
    const std::string_view name = path.string();
    const auto known = folders.find(name.substr(0, name.rfind('/')));
    if (known != folders.end() && !known->second.path.empty())
      return known->second;
    return folderAt(path.parent());
  }

  const std::shared_ptr<const LayerStack> &stackOf(Folder &folder) {
    if (folder.stack)
      return folder.stack;
    auto inherited = folder.parent ? stackOf(*folder.parent) : std::make_shared<const LayerStack>();
    LayerStack own = folder.parent ? readFolder(*inherited, folder) : readPersonal(folder.inputs);
    folder.watched |= !own.empty() || !folder.inputs.problems.empty() || folder.path == root;
    for (ConfigProblem &problem : std::exchange(folder.inputs.problems, {}))
      if (reported[problem.path].insert(problem.describe()).second)
        problems.push_back(std::move(problem));
    folder.digest = folder.parent ? folder.parent->digest : editorDigest;
    if (own.empty())
      return folder.stack = inherited;
    folder.digest.add(folder.inputs.digest.value);
    own.insert(own.begin(), inherited->begin(), inherited->end());
    return folder.stack = std::make_shared<const LayerStack>(std::move(own));
  }

  LayerStack readPersonal(Inputs &inputs) {
    Layer user;
    if (const AbsolutePath path = userWordFile();
        overrides.useProjectWords && !path.empty() && inputs.exists(path))
      readWordFile(path, user, inputs);
    LayerStack own = {finishLayer(std::move(user))};
    if (!editorSettings.items.empty())
      own.push_back(
          keepIfGood({}, inputs, [&] { return readEditorSettings(editorSettings, root, inputs); }));
    else
      lastGood.erase(AbsolutePath());
    return own;
  }

  /// Lowest first: the other checkers' files, the word list, our settings.
  LayerStack readFolder(const LayerStack &inherited, Folder &known) {
    const AbsolutePath &folder = known.path;
    Inputs &inputs = known.inputs;
    if (!known.names)
      known.names = inputs.list(folder, isConfigurationName);
    const std::vector<std::string> &names = *known.names;
    LayerStack own;
    if (llvm::is_contained(names, kWordFileName)) {
      Layer words;
      readWordFile(projectWordFile(folder), words, inputs);
      if (folder == root && !overrides.useProjectWords)
        words.words.clear();
      own.push_back(finishLayer(std::move(words)));
    }
    for (std::string_view name : kSettingsFileNames) {
      if (!llvm::is_contained(names, name))
        continue;
      const AbsolutePath path = folder / name;
      const bool atRoot = !folder.isUnder(root);
      own.push_back(
          keepIfGood(path, inputs, [&] { return readSettingsFile(path, atRoot, inputs); }));
    }
    if (!names.empty() && lastOf(own, &Layer::otherCheckers)
                              .value_or(lastOf(inherited, &Layer::otherCheckers).value_or(true))) {
      LayerStack others;
      for (Layer &layer : readOtherCheckers(folder, names, inherited, inputs))
        others.push_back(finishLayer(std::move(layer)));
      own.insert(own.begin(), others.begin(), others.end());
    }
    if (folder == root)
      own.insert(own.begin(), watchBaseline(inherited, own, inputs));
    return own;
  }

  /// What `read` gives; but after a mistake, what it last gave without one.
  std::shared_ptr<const Layer> keepIfGood(const AbsolutePath &path, Inputs &inputs,
                                          llvm::function_ref<Layer()> read) {
    size_t earlier = inputs.problems.size();
    auto layer = finishLayer(read());
    auto found = llvm::drop_begin(inputs.problems, earlier);
    std::ranges::stable_sort(found, {}, &ConfigProblem::line);
    if (std::ranges::none_of(found, &ConfigProblem::fatal))
      return lastGood[path] = layer;
    auto good = lastGood.find(path);
    return good == lastGood.end() ? layer : good->second;
  }

  /// A layer that names the baseline which applies, whether or not it exists.
  std::shared_ptr<const Layer> watchBaseline(const LayerStack &inherited, const LayerStack &own,
                                             Inputs &inputs) const {
    const AbsolutePath path =
        lastOf(own, &Layer::baseline)
            .value_or(lastOf(inherited, &Layer::baseline).value_or(root / kBaselineName));
    inputs.watch(path);
    return std::make_shared<Layer>(Layer{.ownFiles = {path}, .baseline = path});
  }

  /// Reads no file in a folder that is excluded.
  bool isExcluded(Folder &folder) {
    if (!folder.excluded)
      folder.excluded =
          folder.parent && exclusionsIn(*folder.parent).find(folder.path, /*isFolder=*/true);
    return *folder.excluded;
  }

  Exclusions exclusionsIn(Folder &folder) {
    if (isExcluded(folder))
      return {.isFolderExcluded = true};
    return {.layers = stackOf(folder)};
  }

  /// `layers` are those of the folder's stack that `merged` was made from.
  uint64_t digestOf(const Settings &merged, const Folder &folder,
                    std::span<const Layer *const> layers) const {
    Digest digest = folder.digest;
    for (const auto &layer : *folder.stack)
      for (const Layer &forPaths : layer->overrides)
        digest.add(llvm::is_contained(layers, &forPaths));
    // These also depend on the command line and on the file's role.
    const spell::Options &options = merged.options;
    for (const bool isOn :
         {overrides.useProjectWords, options.strict, options.sentencesOnly,
          options.allowsUnseenFixes, options.comments, options.strings, options.identifiers})
      digest.add(isOn);
    for (const auto &[rule, isOn] : options.rules) {
      digest.add(static_cast<uint64_t>(rule));
      digest.add(isOn);
    }
    return digest.value;
  }

  static void watch(Folder &innermost) {
    for (Folder *folder = &innermost; folder; folder = folder->parent)
      folder->watched = true;
  }

  /// Reads the watched folders again at once, so that their problems are known.
  void startAfresh() {
    std::vector<AbsolutePath> watched;
    for (const auto &entry : folders)
      if (entry.second.watched)
        watched.push_back(entry.second.path);
    std::ranges::sort(watched);
    folders.clear();
    settings.clear();
    stackOf(folderAt({}));
    for (const AbsolutePath &path : watched) {
      stackOf(folderAt(path));
      watch(folderAt(path));
    }
  }
};

Configuration::Configuration(AbsolutePath root, Overrides overrides)
    : state_(std::make_unique<State>()) {
  logProjectRoot(root);
  state_->selfContained = isSelfContained(root);
  if (state_->selfContained)
    state_->gitFolder = gitFolderOf(root);
  state_->root = std::move(root);
  state_->overrides = std::move(overrides);
}

Configuration::~Configuration() = default;

const AbsolutePath &Configuration::root() const { return state_->root; }

AbsolutePath Configuration::baseOf(const AbsolutePath &path) const {
  if (path.isUnder(state_->root))
    return state_->root;
  return path.isUnder(state_->workingFolder) ? state_->workingFolder : path.parent();
}

std::shared_ptr<const Settings> Configuration::settingsFor(const AbsolutePath &path) {
  const std::optional<RoleWithReason> suggested =
      path.empty() ? std::nullopt : roleFromPath(path.relativeTo(baseOf(path)));
  const Role suggestedRole = suggested ? suggested->role : Role::Source;
  std::scoped_lock lock(state_->mutex);
  State::Folder &folder = path.empty() ? state_->folderAt(state_->root) : state_->folderAbove(path);
  std::vector<const Layer *> layers;
  for (const auto &layer : *state_->stackOf(folder))
    layer->collectFor(path, layers);
  if (state_->selfContained && isCommitMessageName(path.fileName())) {
    if (!state_->commitMessageLayer)
      state_->commitMessageLayer = finishLayer(readCommitMessageLayer(state_->root));
    layers.push_back(state_->commitMessageLayer.get());
  }
  State::watch(folder);
  auto &settings = state_->settings[{layers, suggestedRole}];
  if (!settings) {
    Settings merged = settingsOf(layers);
    merged.options.strict = state_->overrides.strict.value_or(merged.options.strict);
    if (!state_->overrides.onlyRules.empty())
      runOnly(state_->overrides.onlyRules, merged.options);
    merged.options.obeysDirectives = state_->overrides.useDirectives;
    const Role role = merged.chosenRole.value_or(suggestedRole);
    merged.options.sentencesOnly = role == Role::Data;
    merged.options.allowsUnseenFixes = merged.allowsFixes && allowsUnseenFixes(role);
    merged.digest = state_->digestOf(merged, folder, layers);
    settings = std::make_shared<const Settings>(std::move(merged));
  }
  return settings;
}

Exclusions Configuration::exclusionsIn(const AbsolutePath &folder) {
  std::scoped_lock lock(state_->mutex);
  return state_->exclusionsIn(state_->folderAt(folder));
}

Exclusions Configuration::exclusionsBeside(const AbsolutePath &path) {
  std::scoped_lock lock(state_->mutex);
  return state_->exclusionsIn(state_->folderAbove(path));
}

bool Configuration::excludes(const AbsolutePath &path, bool isFolder) {
  return exclusionsBeside(path).find(path, isFolder).has_value();
}

void Configuration::noteListing(const AbsolutePath &folder,
                                std::span<const std::string_view> names) {
  std::vector<std::string> wanted;
  for (std::string_view name : names)
    if (isConfigurationName(name))
      wanted.emplace_back(name);
  std::ranges::sort(wanted);
  std::scoped_lock lock(state_->mutex);
  State::Folder &known = state_->folderAt(folder);
  if (known.names)
    return;
  known.inputs.noteListing(folder, isConfigurationName, wanted);
  known.names = std::move(wanted);
}

std::optional<AbsolutePath> Configuration::baselinePath() {
  std::scoped_lock lock(state_->mutex);
  auto path = lastOf(*state_->stackOf(state_->folderAt(state_->root)), &Layer::baseline);
  return path && platform::exists(*path) ? path : std::nullopt;
}

void Configuration::setEditorSettings(const llvm::json::Value &settings) {
  Value value = valueOf(settings);
  std::scoped_lock lock(state_->mutex);
  if (value == state_->editorSettings)
    return;
  state_->editorSettings = std::move(value);
  state_->editorDigest = {};
  state_->editorDigest.add(llvm::formatv("{0}", settings).str());
  state_->reported.erase(AbsolutePath());
  state_->startAfresh();
}

bool Configuration::reloadIfChanged() {
  std::scoped_lock lock(state_->mutex);
  bool changed = false;
  for (auto &entry : state_->folders) {
    if (!entry.second.watched)
      continue;
    for (const AbsolutePath &path : entry.second.inputs.findChanges()) {
      platform::logInfo("reading the settings again, because ", path, " has changed");
      changed = true;
      state_->reported.erase(path);
      if (!platform::exists(path))
        state_->lastGood.erase(path);
    }
  }
  if (changed)
    state_->startAfresh();
  return changed;
}

std::vector<ConfigProblem> Configuration::takeProblems() {
  std::scoped_lock lock(state_->mutex);
  state_->stackOf(state_->folderAt(state_->root));
  return std::exchange(state_->problems, {});
}

std::optional<Severity> Settings::ownSeverityOf(const spell::Finding &finding) const {
  if (finding.ban && finding.ban->severity)
    return finding.ban->severity;
  const auto ofRule = ruleSeverities.find(finding.rule);
  return ofRule == ruleSeverities.end() ? std::nullopt : std::optional(ofRule->second);
}

std::string ConfigProblem::describe() const {
  std::string place = path.empty() ? std::string(kEditorSettingsName) : path.string();
  if (line != 0)
    place += ':' + std::to_string(line);
  return place + ": " + message;
}

} // namespace spelld::config
