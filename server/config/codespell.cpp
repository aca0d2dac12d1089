#include "server/config/other_checkers.h"
#include "server/config/word_file.h"
#include "server/platform/environment.h"
#include "server/platform/log.h"
#include "spell/ignore/foreign_pattern.h"

#include <llvm/ADT/StringExtras.h>

#include <map>

namespace spelld::config {
namespace {

/// These shape codespell's output or its own word lists, or ask for what spelld does anyway.
constexpr std::string_view kIrrelevantKeys[] = {
    "after-context",         "before-context", "builtin",
    "check-hidden",          "context",        "count",
    "disable-colors",        "enable-colors",  "hard-encoding-detection",
    "interactive",           "quiet-level",    "summary",
    "uri-ignore-words-list", "uri-regex",      "write-changes",
};

std::vector<std::string> itemsOf(const Value &setting) {
  std::vector<std::string> items;
  for (std::string_view list : setting.strings())
    llvm::append_range(items, splitList(list, ",\n"));
  // The quotes are a common slip in INI files.
  for (std::string &item : items)
    item = llvm::StringRef(item).trim('"').str();
  return items;
}

/// An entry with a capital accepts that spelling only.
void accept(Layer &layer, llvm::StringRef word) {
  bool exact = llvm::any_of(word, llvm::isUpper) && spell::UserWords::isOneName(word);
  layer.words.push_back(
      {exact ? ListedWord::Kind::AcceptedExactly : ListedWord::Kind::Accepted, word.str()});
}

/// Lines are `bad->good`, `bad->one, other,` or `bad->good, reason`.
void readCorrections(std::string_view text, Layer &layer) {
  for (llvm::StringRef line : entriesOf(text)) {
    auto [word, fixes] = line.split("->");
    if (word.size() == line.size())
      continue;
    const auto [replacements, reason] = fixes.rsplit(',');
    // codespell never applies a correction that has a reason.
    layer.forbid({.text = word.trim().str(),
                  .replacements = splitList(replacements),
                  .reason = reason.trim().str(),
                  .allowsFix = reason.trim().empty()});
  }
}

void forEachFile(const Value &setting, OtherCheckersFolder &folder, Layer &layer,
                 llvm::function_ref<void(std::string_view text)> use) {
  for (const std::string &name : itemsOf(setting)) {
    if (name == "-")
      continue;
    layer.ownFiles.push_back(platform::resolveWithHome(folder.path, name));
    platform::logInfo("reading the list ", layer.ownFiles.back());
    if (auto text = folder.inputs.read(layer.ownFiles.back(), Inputs::Owner::OtherChecker))
      use(*text);
  }
}

void readSetting(const Value &setting, OtherCheckersFolder &folder, Layer &layer,
                 UnsupportedSettings &unsupported) {
  const std::string &key = setting.key;
  if (key == "ignore-words-list") {
    for (const std::string &word : itemsOf(setting))
      accept(layer, word);
  } else if (key == "ignore-words") {
    forEachFile(setting, folder, layer, [&](std::string_view text) {
      for (std::string_view word : entriesOf(text))
        accept(layer, word);
    });
  } else if (key == "dictionary") {
    forEachFile(setting, folder, layer, [&](auto text) { readCorrections(text, layer); });
  } else if (key == "exclude-file") {
    forEachFile(setting, folder, layer, [&](auto text) { layer.patterns.addLines(text); });
  } else if (key == "skip") {
    for (const std::string &pattern : itemsOf(setting))
      layer.exclude.add(pattern, GlobSet::Syntax::Fnmatch);
  } else if (key == "ignore-regex" || key == "ignore-multiline-regex") {
    bool multiline = key != "ignore-regex";
    for (std::string_view pattern : setting.strings())
      unsupported.addPattern(
          layer, setting,
          spell::translatePattern((multiline ? "(?s)" : "") + std::string(pattern),
                                  spell::PatternDialect::Python),
          multiline ? spell::IgnorePatterns::Subject::Text : spell::IgnorePatterns::Subject::Line);
  } else if (key == "ignore-sic") {
    unsupported.addPattern(layer, setting, R"((?i)[\w']+\W{0,3}\[sic\])");
  } else if (!llvm::is_contained(kIrrelevantKeys, key)) {
    unsupported.add(setting);
  }
}

} // namespace

void readCodespell(OtherCheckersFolder &folder) {
  std::vector<std::pair<std::string_view, Value>> sections;
  if (auto file = folder.load("pyproject.toml", "codespell"))
    sections.emplace_back("pyproject.toml", (*file)["tool"]["codespell"]);
  if (auto file = folder.load("setup.cfg", "[codespell]"))
    sections.emplace_back("setup.cfg", (*file)["codespell"]);
  if (auto file = folder.load(".codespellrc"))
    sections.emplace_back(".codespellrc", (*file)["codespell"]);
  std::erase_if(sections, [](const auto &section) { return section.second.items.empty(); });
  if (sections.empty())
    return;

  // A later file replaces a key of an earlier one.
  std::map<std::string_view, const Value *> winners;
  for (const auto &[name, section] : sections)
    for (const Value &setting : section.items)
      winners[setting.key] = &setting;
  // The layer names the file whose `skip` applies, so that the log can say why a path is excluded.
  std::string_view fileName = sections.back().first;
  for (const auto &[name, section] : sections)
    if (!section["skip"].isNull())
      fileName = name;
  Layer &layer = folder.addLayer(folder.path / fileName, folder.path);
  layer.ownFiles.push_back(folder.path / ".codespellrc");
  for (const auto &[name, section] : sections) {
    UnsupportedSettings unsupported(folder.path / name, folder.inputs);
    for (const Value &setting : section.items)
      if (winners[setting.key] == &setting && !setting.isFalse())
        readSetting(setting, folder, layer, unsupported);
  }
  // An accepted word beats a correction.
  std::ranges::stable_partition(layer.words, [](const ListedWord &entry) {
    return entry.kind == ListedWord::Kind::Forbidden;
  });
}

} // namespace spelld::config
