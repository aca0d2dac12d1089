#include "server/config/cspell_names.h"
#include "server/config/other_checkers.h"
#include "server/config/word_file.h"
#include "server/platform/environment.h"
#include "server/platform/log.h"
#include "spell/ignore/foreign_pattern.h"

#include <llvm/ADT/StringExtras.h>

#include <map>
#include <set>

namespace spelld::config {
namespace {

using namespace cspell;

/// Imports are read by recursion, and real ones are a few files.
constexpr size_t kMaxFiles = 64;

/// `!word` forbids; `~`, `+` and `*` are about case and compounds, which make no difference here.
void addWord(Layer &layer, llvm::StringRef entry) {
  if (entry.consume_front("!"))
    layer.words.push_back({ListedWord::Kind::Forbidden, entry.trim("~+*").str()});
  else
    layer.accept(entry);
}

/// `word`, `word:fix` or `word->fix, other`.
void flagWord(Layer &layer, llvm::StringRef entry) {
  auto [word, fixes] = entry.contains("->") ? entry.split("->") : entry.split(':');
  if (word.consume_front("!"))
    layer.accept(word);
  else
    layer.words.push_back({ListedWord::Kind::Forbidden, word.trim().str(), splitList(fixes)});
}

/// `${workspaceFolder}`, `${cwd}` and similar variables all mean the project's folder here.
AbsolutePath resolveWithVariable(const AbsolutePath &project, const AbsolutePath &folder,
                                 llvm::StringRef path) {
  if (path.starts_with("${"))
    return project.resolve(path.split('}').second.ltrim('/'));
  return platform::resolveWithHome(folder, path);
}

/// Reads one configuration with its imports, which share their named patterns and dictionaries.
class CspellReader {
public:
  explicit CspellReader(OtherCheckersFolder &folder) : folder_(folder) {}

  void readFile(const AbsolutePath &path) {
    if (!visited_.insert(path).second || visited_.size() > kMaxFiles)
      return;
    auto text = folder_.inputs.read(path, Inputs::Owner::OtherChecker);
    if (auto settings =
            text ? folder_.inputs.parse(path, *text, Inputs::Owner::OtherChecker) : std::nullopt)
      read(*settings, path, path.parent()).ownFiles.push_back(path);
  }

  /// Paths in `settings` start from `base`.
  Layer &read(const Value &settings, const AbsolutePath &path, const AbsolutePath &base) {
    UnsupportedSettings unsupported(path, folder_.inputs);
    for (std::string_view name : settings["import"].strings()) {
      const AbsolutePath imported = resolveWithVariable(folder_.path, base, name);
      if (llvm::is_contained(kDataExtensions, platform::extensionOf(name)) &&
          folder_.inputs.exists(imported))
        readFile(imported);
      else
        unsupported.add(settings["import"], name);
    }
    Layer &layer = folder_.addLayer(path, globRootOf(settings, base));
    Source source{base, layer, unsupported};
    readTable(settings, source, layer);
    if (settings["enabled"].isFalse())
      unsupported.add(settings["enabled"]);
    return layer;
  }

private:
  /// The file that is being read.
  struct Source {
    const AbsolutePath &base;
    Layer &top;
    UnsupportedSettings &unsupported;
  };
  struct Dictionary {
    AbsolutePath path;
    Value definition;
  };

  AbsolutePath globRootOf(const Value &settings, const AbsolutePath &base) const {
    if (const Value &root = settings["globRoot"]; root.kind == Value::Kind::String)
      return resolveWithVariable(folder_.path, base, root.text);
    const bool isSettingsFolder = base.fileName() == ".vscode" || base.fileName() == ".config";
    return isSettingsFolder ? base.parent() : base;
  }

  void readTable(const Value &table, Source &source, Layer &layer) {
    for (const Value &pattern : table["patterns"].items)
      patterns_[pattern["name"].text] = pattern["pattern"];
    for (const Value &definition : table["dictionaryDefinitions"].items)
      define(definition["name"].text, definition, source);
    for (const Value &definition : table["customDictionaries"].items) {
      if (definition.kind == Value::Kind::Table)
        define(definition.key, definition, source);
      if (!definition.isFalse())
        useDictionary(definition.key, table["customDictionaries"], source, layer);
    }
    for (const Value &setting : table.items)
      readSetting(setting, source, layer);
    readWords(table, layer);
  }

  /// Each list wins over those that are read before it.
  static void readWords(const Value &table, Layer &layer) {
    for (std::string_view key : {"userWords", "words"})
      for (std::string_view entry : table[key].strings())
        addWord(layer, entry);
    for (std::string_view entry : table["flagWords"].strings())
      flagWord(layer, entry);
    for (std::string_view entry : table["ignoreWords"].strings())
      layer.accept(entry);
  }

  void readSetting(const Value &setting, Source &source, Layer &layer) {
    const std::string &key = setting.key;
    bool atTop = &layer == &source.top;
    if (key == "ignorePaths" && atTop) {
      addGlobs(setting, layer.exclude);
    } else if (key == "ignoreRegExpList") {
      for (std::string_view pattern : setting.strings())
        addPattern(pattern, setting, source, layer, /*depth=*/0);
    } else if (key == "dictionaries") {
      for (std::string_view name : setting.strings())
        if (!name.starts_with('!') &&
            !llvm::is_contained(setting.strings(), '!' + std::string(name)))
          useDictionary(name, setting, source, layer);
    } else if (key == "language") {
      readLanguages(setting, source, layer);
    } else if ((key == "overrides" || key == "languageSettings") && atTop) {
      for (const Value &table : setting.items)
        readOverride(table, source);
    } else if (!setting.isFalse() && !setting.isNull() && !llvm::is_contained(kSilentKeys, key) &&
               (setting.kind != Value::Kind::List || !setting.items.empty())) {
      source.unsupported.add(setting);
    }
  }

  void readOverride(const Value &table, Source &source) {
    Layer &layer = source.top.overrides.emplace_back();
    GlobSet &files = table["enabled"].isFalse() ? source.top.exclude : layer.paths;
    if (!table["filename"].isNull())
      addGlobs(table["filename"], files);
    else
      for (std::string_view types : table["languageId"].strings())
        for (const std::string &type : splitList(types))
          addFileType(files, type);
    readTable(table, source, layer);
  }

  static void addGlobs(const Value &setting, GlobSet &globs) {
    for (std::string_view glob : setting.strings())
      addGlob(globs, glob);
    for (const Value &item : setting.items)
      if (item["glob"].kind == Value::Kind::String)
        addGlob(globs, item["glob"].text);
  }

  /// A named pattern is one or a list of patterns, and each of those may be a name once more.
  void addPattern(std::string_view pattern, const Value &setting, Source &source, Layer &layer,
                  int depth) {
    if (auto named = patterns_.find(pattern); named != patterns_.end() && depth < 2) {
      for (std::string_view part : named->second.strings())
        addPattern(part, setting, source, layer, depth + 1);
    } else if (pattern == "string" || pattern == "CStyleComment") {
      (pattern == "string" ? layer.strings : layer.comments) = false;
    } else if (!llvm::is_contained(kBuiltInPatterns, pattern)) {
      source.unsupported.addPattern(
          layer, setting, spell::translateCspellPattern(pattern == "Everything" ? ".+" : pattern));
    }
  }

  void define(const std::string &name, const Value &definition, const Source &source) {
    const std::string &path = definition["path"].text;
    dictionaries_[name] = {path.empty() ? AbsolutePath()
                                        : resolveWithVariable(folder_.path, source.base, path),
                           definition};
  }

  void useDictionary(std::string_view name, const Value &setting, Source &source, Layer &layer) {
    auto found = dictionaries_.find(name);
    if (found == dictionaries_.end())
      return source.unsupported.add(setting, name);
    const auto &[path, definition] = found->second;
    readWords(definition, layer);
    if (path.empty())
      return;
    if (path.extension() == ".gz" || path.string().ends_with("trie") ||
        !folder_.inputs.exists(path))
      return source.unsupported.add(setting, name);
    source.top.ownFiles.push_back(path);
    platform::logInfo("reading the list ", path);
    std::string text = folder_.inputs.read(path, Inputs::Owner::OtherChecker).value_or("");
    for (std::string_view entry : entriesOf(text))
      addWord(layer, entry);
  }

  /// cspell's kinds of English only choose a word list, so neither spelling is enforced.
  void readLanguages(const Value &setting, Source &source, Layer &layer) {
    Languages languages;
    for (const std::string &name : splitList(setting.text)) {
      if (name.starts_with("en"))
        continue;
      if (llvm::errorToBool(languages.add(name, source.base, folder_.inputs)))
        source.unsupported.add(setting, "no Hunspell dictionary for " + name);
    }
    if (!languages.dictionaries.empty())
      layer.languages = std::move(languages);
  }

  OtherCheckersFolder &folder_;
  std::set<AbsolutePath> visited_;
  std::map<std::string, Value, std::less<>> patterns_;
  std::map<std::string, Dictionary, std::less<>> dictionaries_;
};

/// Reads the first of cspell's files among `names`. Returns whether there is one.
bool readFirstFile(const AbsolutePath &folder, llvm::ArrayRef<std::string> names,
                   CspellReader &reader, Inputs &inputs) {
  for (std::string_view name : kFileNames) {
    if (llvm::is_contained(names, name)) {
      reader.readFile(folder / name);
      return true;
    }
  }
  for (llvm::StringRef name : names) {
    if (name.contains("cspell.config.") &&
        llvm::is_contained(kProgramExtensions, platform::extensionOf(name))) {
      inputs.report(folder / name, 0,
                    "this file is not honoured: it is a program, and spelld runs none",
                    Inputs::Owner::OtherChecker);
      return true;
    }
  }
  return false;
}

void readVsCodeSettings(OtherCheckersFolder &folder, CspellReader &reader) {
  const AbsolutePath editorFolder = folder.path / ".vscode";
  const std::string name = "settings.json";
  if (!folder.inputs.exists(editorFolder / name))
    return;
  auto file = OtherCheckersFolder{editorFolder, name, folder.inputs}.load(name, kEditorPrefix);
  if (!file)
    return;
  std::erase_if(file->items,
                [](const Value &item) { return !item.key.starts_with(kEditorPrefix); });
  for (Value &setting : file->items)
    setting.key.erase(0, kEditorPrefix.size());
  reader.read(*file, editorFolder / name, folder.path);
}

} // namespace

void readCspell(OtherCheckersFolder &folder) {
  CspellReader reader(folder);
  if (llvm::is_contained(folder.names, ".vscode"))
    readVsCodeSettings(folder, reader);
  if (auto package = folder.load("package.json", "\"cspell\"");
      package && (*package)["cspell"].kind == Value::Kind::Table) {
    reader.read((*package)["cspell"], folder.path / "package.json", folder.path);
    return;
  }
  if (readFirstFile(folder.path, folder.names, reader, folder.inputs))
    return;
  for (std::string_view name : {".vscode", ".config"}) {
    const AbsolutePath inner = folder.path / name;
    if (llvm::is_contained(folder.names, name) &&
        readFirstFile(inner, folder.inputs.list(inner, mayHoldOtherCheckersSettings), reader,
                      folder.inputs))
      return;
  }
}

} // namespace spelld::config
