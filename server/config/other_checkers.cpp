#include "server/config/other_checkers.h"

#include "server/config/word_file.h"

#include <llvm/ADT/StringExtras.h>

#include <algorithm>

namespace spelld::config {
namespace {

/// cspell's many file names are not listed. They all start with `cspell.` or `.cspell.`.
constexpr std::string_view kSettingsNames[] = {
    ".codespellrc", "setup.cfg",    "pyproject.toml", "typos.toml", "_typos.toml", ".typos.toml",
    "Cargo.toml",   "package.json", ".vscode",        ".config",    ".ignore",
};

} // namespace

bool mayHoldOtherCheckersSettings(std::string_view name) {
  llvm::StringRef bare = name;
  bare.consume_front(".");
  return bare.starts_with("cspell.") || bare.starts_with("cSpell.") ||
         llvm::is_contained(kSettingsNames, name);
}

std::list<Layer> readOtherCheckers(const AbsolutePath &folder, llvm::ArrayRef<std::string> names,
                                   const LayerStack &inherited, Inputs &inputs) {
  OtherCheckersFolder others{folder, names, inherited, inputs};
  readCodespell(others);
  readTypos(others);
  readCspell(others);
  return std::move(others.layers);
}

std::optional<Value> OtherCheckersFolder::load(std::string_view name, std::string_view mention) {
  if (!llvm::is_contained(names, name))
    return std::nullopt;
  const AbsolutePath file = path / name;
  std::optional<std::string> text = inputs.read(file, Inputs::Owner::OtherChecker);
  if (!text || !llvm::StringRef(*text).contains(mention))
    return std::nullopt;
  return inputs.parse(file, *text, Inputs::Owner::OtherChecker);
}

Layer &OtherCheckersFolder::addLayer(AbsolutePath file, AbsolutePath patternsFolder) {
  return layers.emplace_back(Layer{
      .file = std::move(file), .folder = std::move(patternsFolder), .isFromOtherChecker = true});
}

UnsupportedSettings::~UnsupportedSettings() {
  std::vector<std::string> names;
  names.reserve(settings_.size());
  for (const auto &[key, details] : settings_)
    names.push_back('`' + key + '`' +
                    (details.empty() ? "" : " (" + llvm::join(details, ", ") + ')'));
  if (!names.empty())
    inputs_.report(path_, line_, "not honoured: " + llvm::join(names, ", "),
                   Inputs::Owner::OtherChecker);
}

void UnsupportedSettings::add(const Value &setting, std::string_view detail) {
  if (settings_.empty())
    line_ = setting.line;
  auto found =
      llvm::find_if(settings_, [&](const auto &item) { return item.first == setting.key; });
  if (found == settings_.end())
    found = settings_.insert(found, {setting.key, {}});
  if (!detail.empty() && !llvm::is_contained(found->second, detail))
    found->second.emplace_back(detail);
}

void UnsupportedSettings::addPattern(Layer &layer, const Value &setting, const std::string &pattern,
                                     spell::IgnorePatterns::Subject subject) {
  if (auto error = layer.patterns.add(pattern, subject))
    add(setting, pattern + ": " + *error);
}

std::vector<std::string> splitList(std::string_view list, std::string_view separators) {
  llvm::SmallVector<llvm::StringRef> pieces;
  llvm::SplitString(list, pieces, separators);
  std::vector<std::string> items;
  for (llvm::StringRef piece : pieces)
    if (const std::string_view item = trimSpaces(piece); !item.empty())
      items.emplace_back(item);
  return items;
}

} // namespace spelld::config
