#include "server/config/cspell_definitions.h"
#include "server/config/cspell_globs.h"
#include "server/config/cspell_names.h"
#include "server/config/file_types.h"
#include "server/config/word_file.h"
#include "server/platform/log.h"
#include "spell/ignore/foreign_pattern.h"

#include <llvm/ADT/StringExtras.h>

namespace spelld::config {
namespace {

using namespace cspell;

/// `!word` forbids; `~`, `+` and `*` are about case and compounds, which make no difference here.
void addWord(Layer &layer, llvm::StringRef entry) {
  if (entry.consume_front("!"))
    layer.forbid({entry.trim("~+*").str()});
  else
    layer.accept(entry);
}

/// `word`, `word:fix` or `word->fix, other`.
void flagWord(Layer &layer, llvm::StringRef entry) {
  auto [word, fixes] = entry.contains("->") ? entry.split("->") : entry.split(':');
  if (word.consume_front("!"))
    layer.accept(word);
  else
    layer.forbid({word.trim().str(), splitList(fixes)});
}

/// Each list wins over those that are read before it.
void readWords(const Value &table, Layer &layer) {
  for (std::string_view key : {"userWords", "words"})
    for (std::string_view entry : table[key].strings())
      addWord(layer, entry);
  for (std::string_view entry : table["flagWords"].strings())
    flagWord(layer, entry);
  for (std::string_view entry : table["ignoreWords"].strings())
    layer.accept(entry);
}

AbsolutePath globRootOf(const CspellFile &file, const AbsolutePath &project) {
  if (const Value &root = file.settings["globRoot"]; root.kind == Value::Kind::String)
    return resolveCspellPath(project, file.base, root.text);
  if (file.settings["version"].text == "0.1")
    return project;
  const bool isSettingsFolder =
      file.base.fileName() == ".vscode" || file.base.fileName() == ".config";
  return isSettingsFolder ? file.base.parent() : file.base;
}

/// Turns one file into a layer.
class CspellReader {
public:
  CspellReader(const CspellFile &file, const CspellDefinitions &definitions,
               OtherCheckersFolder &folder)
      : file_(file), definitions_(definitions), inputs_(folder.inputs),
        globs_(folder.path, globRootOf(file, folder.path)),
        top_(folder.addLayer(file.path, globs_.folder())), unsupported_(file.path, folder.inputs) {}

  void read() {
    const Value &settings = file_.settings;
    for (const std::string &name : file_.unreadImports)
      unsupported_.add(settings["import"], name);
    if (file_.isForCspellAlone)
      top_.ownFiles.push_back(file_.path);
    readTable(settings, top_);
    // Whatever their order in the file, `languageSettings` win over `overrides`.
    for (const Value &table : settings["overrides"].items)
      readOverride(table);
    for (const Value &table : settings["languageSettings"].items)
      readLanguageSettings(table);
    for (std::string_view key : {"enabled", "useGitignore"})
      if (settings[key].isFalse())
        unsupported_.add(settings[key]);
  }

private:
  void readTable(const Value &table, Layer &layer) {
    for (const Value &definition : table["customDictionaries"].items)
      if (!definition.isFalse())
        useDictionary(definition.key, table["customDictionaries"], layer);
    for (const Value &setting : table.items)
      readSetting(setting, layer);
    readWords(table, layer);
  }

  void readSetting(const Value &setting, Layer &layer) {
    const std::string &key = setting.key;
    const bool atTop = &layer == &top_;
    if (key == "ignorePaths" && atTop) {
      addGlobs(setting, layer.exclude);
    } else if (key == "ignoreRegExpList") {
      for (std::string_view pattern : setting.strings())
        addPattern(pattern, setting, layer, /*depth=*/0);
    } else if (key == "dictionaries") {
      readDictionaries(setting, layer);
    } else if (key == "language") {
      readLanguages(setting, layer);
    } else if (key == "enabledFileTypes" || key == "enableFiletypes") {
      // spelld checks every type already, so only switching one off asks for something else.
      for (const Value &type : setting.items)
        if (type.isFalse() || type.text.starts_with('!'))
          unsupported_.add(setting, type.isFalse() ? type.key : type.text);
    } else if (key == "enabled" && !atTop) {
      layer.isEnabled = !setting.isFalse();
    } else if ((key == "overrides" || key == "languageSettings") && atTop) {
      return;
    } else if (!setting.isFalse() && !setting.isNull() && !llvm::is_contained(kSilentKeys, key) &&
               (setting.kind != Value::Kind::List || !setting.items.empty())) {
      unsupported_.add(setting);
    }
  }

  void readOverride(const Value &table) {
    Layer &layer = top_.overrides.emplace_back();
    addGlobs(table["filename"], layer.paths);
    readTable(table, layer);
    // These would change which `languageSettings` apply to the files.
    if (!table["languageId"].isNull() && !file_.settings["languageSettings"].items.empty())
      unsupported_.add(table["languageId"], "in overrides");
  }

  void readLanguageSettings(const Value &table) {
    if (!definitions_.hasLocale(table["locale"])) {
      if (llvm::any_of(file_.settings["overrides"].items,
                       [](const Value &other) { return !other["language"].isNull(); }))
        unsupported_.add(table["locale"], "for a language that only overrides set");
      return;
    }
    std::vector<std::string> ids;
    for (std::string_view list : table["languageId"].strings())
      llvm::append_range(ids, splitList(llvm::StringRef(list).lower(), ",;| "));
    // `!markdown` leaves a language out. If all the ids do so, the rest are meant.
    const auto leftOut = std::ranges::stable_partition(ids, [](auto &id) { return id[0] != '!'; });
    if (leftOut.size() == ids.size())
      ids.insert(ids.begin(), "*");
    Layer &layer = top_.overrides.emplace_back();
    for (llvm::StringRef id : ids) {
      const std::string negation = id.consume_front("!") ? "!" : "";
      const std::vector<std::string> globs = globsOfCspellLanguage(id);
      if (globs.empty())
        unsupported_.add(table["languageId"], id);
      for (const std::string &glob : globs)
        addGlob(layer.paths, negation + glob);
    }
    // A folder has no language, even if its name is `three.js`.
    layer.paths.add("!*/");
    readTable(table, layer);
  }

  void addGlobs(const Value &setting, GlobSet &globs) {
    for (const Value &item : setting.kind == Value::Kind::List ? llvm::ArrayRef(setting.items)
                                                               : llvm::ArrayRef(setting)) {
      const std::string &glob = (item.kind == Value::Kind::Table ? item["glob"] : item).text;
      if (!item["root"].isNull() || !globs_.add(glob, globs))
        unsupported_.add(setting, glob);
    }
  }

  /// A named pattern is one or a list of patterns, and each of those may be a name once more.
  void addPattern(std::string_view pattern, const Value &setting, Layer &layer, int depth) {
    const auto named = definitions_.patterns.find(pattern);
    if (named != definitions_.patterns.end() && depth < 2) {
      for (std::string_view part : named->second.strings())
        addPattern(part, setting, layer, depth + 1);
    } else if (pattern == "string" || pattern == "CStyleComment") {
      (pattern == "string" ? layer.strings : layer.comments) = false;
    } else if (!llvm::is_contained(kBuiltInPatterns, pattern)) {
      unsupported_.addPattern(
          layer, setting, spell::translateCspellPattern(pattern == "Everything" ? ".+" : pattern));
    }
  }

  void readDictionaries(const Value &setting, Layer &layer) {
    for (llvm::StringRef name : setting.strings()) {
      name.consume_front("!!");
      if (!name.starts_with("!"))
        useDictionary(name, setting, layer);
      else if (&layer != &top_ &&
               definitions_.dictionaries.contains(std::string_view(name).substr(1)))
        unsupported_.add(setting, name);
    }
  }

  void useDictionary(std::string_view name, const Value &setting, Layer &layer) {
    if (definitions_.switchedOff.contains(name))
      return;
    const auto found = definitions_.dictionaries.find(name);
    if (found == definitions_.dictionaries.end())
      return unsupported_.add(setting, name);
    const auto &[path, definition] = found->second;
    readWords(definition, layer);
    if (path.empty())
      return;
    if (path.extension() == ".gz" || path.string().ends_with("trie") || !inputs_.exists(path))
      return unsupported_.add(setting, name);
    top_.ownFiles.push_back(path);
    platform::logInfo("reading the list ", path);
    const std::string text = inputs_.read(path, Inputs::Owner::OtherChecker).value_or("");
    for (std::string_view entry : entriesOf(text))
      addWord(layer, entry);
  }

  /// cspell's kinds of English only choose a word list, so neither spelling is enforced.
  void readLanguages(const Value &setting, Layer &layer) {
    Languages languages;
    for (const std::string &name : splitList(setting.text)) {
      if (name.starts_with("en"))
        continue;
      if (llvm::errorToBool(languages.add(name, file_.base, inputs_)))
        unsupported_.add(setting, "no Hunspell dictionary for " + name);
    }
    if (!languages.dictionaries.empty())
      layer.languages = std::move(languages);
  }

  const CspellFile &file_;
  const CspellDefinitions &definitions_;
  Inputs &inputs_;
  const CspellGlobs globs_;
  Layer &top_;
  UnsupportedSettings unsupported_;
};

} // namespace

void readCspell(OtherCheckersFolder &folder) {
  const std::vector<CspellFile> files = loadCspellFiles(folder);
  if (files.empty())
    return;
  const auto above = llvm::find_if(llvm::reverse(folder.inherited), [](const auto &layer) {
    return layer->cspellDefinitions != nullptr;
  });
  const auto definitions = above == folder.inherited.rend()
                               ? std::make_shared<CspellDefinitions>()
                               : std::make_shared<CspellDefinitions>(*(*above)->cspellDefinitions);
  for (const CspellFile &file : files)
    definitions->add(file, folder.path);
  for (const CspellFile &file : files)
    CspellReader(file, *definitions, folder).read();
  folder.layers.back().cspellDefinitions = definitions;
}

} // namespace spelld::config
