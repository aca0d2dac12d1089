#include "server/config/peers.h"
#include "server/config/word_file.h"
#include "server/platform/paths.h"
#include "spell/ignore/foreign_pattern.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

#include <map>
#include <set>

namespace spelld::config {
namespace {

/// In the order that cspell looks for them.
constexpr std::string_view kFileNames[] = {
    ".cspell.json",         "cspell.json",         ".cSpell.json",        "cSpell.json",
    ".cspell.jsonc",        "cspell.jsonc",        ".cspell.config.json", "cspell.config.json",
    ".cspell.config.jsonc", "cspell.config.jsonc", ".cspell.config.yaml", "cspell.config.yaml",
    ".cspell.config.yml",   "cspell.config.yml",   ".cspell.config.toml", "cspell.config.toml",
    ".cspell.yaml",         "cspell.yaml",         ".cspell.yml",         "cspell.yml",
};
constexpr llvm::StringRef kProgramExtensions[] = {".js", ".cjs", ".mjs", ".ts", ".cts", ".mts"};
constexpr llvm::StringRef kDataExtensions[] = {".json", ".jsonc", ".yaml", ".yml", ".toml"};
constexpr llvm::StringLiteral kEditorPrefix = "cSpell.";
/// Imports are read by recursion, and real ones are a few files.
constexpr size_t kMaxFiles = 64;

/// Read before the rest, or about cspell's own output, cache and editor interface.
constexpr std::string_view kNeedNoReading[] = {
    "$schema",
    "cache",
    "customDictionaries",
    "description",
    "diagnosticLevel",
    "dictionaryDefinitions",
    "enableFiletypes",
    "enableGlobDot",
    "enabledFileTypes",
    "enabledLanguageIds",
    "failFast",
    "filename",
    "globRoot",
    "id",
    "import",
    "languageId",
    "locale",
    "maxDuplicateProblems",
    "maxNumberOfProblems",
    "name",
    "noConfigSearch",
    "numSuggestions",
    "patterns",
    "readonly",
    "reporters",
    "showStatus",
    "spellCheckDelayMs",
    "useGitignore",
    "validateDirectives",
    "version",
    "words",
    "userWords",
    "flagWords",
    "ignoreWords",
    "enabled",
};
/// cspell's names for text that spelld never checks.
constexpr std::string_view kBuiltInPatterns[] = {
    "Base64",
    "Base64MultiLine",
    "Base64SingleLine",
    "CSSHexValue",
    "CStyleHexValue",
    "CommitHash",
    "CommitHashLink",
    "Email",
    "EscapeCharacters",
    "HashStrings",
    "HexDigits",
    "HexValues",
    "PublicKey",
    "RsaCert",
    "SHA",
    "SpellCheckerDisable",
    "SpellCheckerIgnoreInDocSetting",
    "SshRsa",
    "UUID",
    "UnicodeRef",
    "Urls",
    "href",
};

/// `!word` forbids; `~`, `+` and `*` are about case and compounds, which make no difference here.
void addWord(Layer &layer, llvm::StringRef entry) {
  if (entry.consume_front("!"))
    layer.words.push_back({WordEntry::Kind::Forbidden, entry.trim("~+*").str()});
  else
    layer.accept(entry);
}

/// `word`, `word:fix` or `word->fix, other`.
void flagWord(Layer &layer, llvm::StringRef entry) {
  auto [word, fixes] = entry.contains("->") ? entry.split("->") : entry.split(':');
  if (word.consume_front("!"))
    layer.accept(word);
  else
    layer.words.push_back({WordEntry::Kind::Forbidden, word.trim().str(), splitList(fixes)});
}

/// `${workspaceFolder}`, `${cwd}` and their kin all mean the project's folder here.
std::string resolveWithVariable(std::string_view project, std::string_view folder,
                                llvm::StringRef path) {
  if (path.starts_with("${"))
    return platform::resolvePath(project, path.split('}').second.ltrim('/'));
  return platform::resolvePath(folder, path);
}

/// Reads one configuration with its imports, which share their named patterns and dictionaries.
class CspellReader {
public:
  explicit CspellReader(PeerFolder &folder) : folder_(folder) {}

  void readFile(const std::string &path) {
    if (!visited_.insert(path).second || visited_.size() > kMaxFiles)
      return;
    auto text = folder_.inputs.read(path, Inputs::Owner::Peer);
    if (auto settings =
            text ? folder_.inputs.parse(path, *text, Inputs::Owner::Peer) : std::nullopt)
      read(*settings, path, platform::folderOf(path)).ownFiles.push_back(path);
  }

  /// Paths in `settings` start from `base`.
  Layer &read(const Value &settings, const std::string &path, std::string_view base) {
    Unhonoured unhonoured(path, folder_.inputs);
    for (std::string_view name : settings["import"].strings()) {
      std::string imported = resolveWithVariable(folder_.path, base, name);
      if (llvm::is_contained(kDataExtensions, llvm::sys::path::extension(name)) &&
          folder_.inputs.exists(imported))
        readFile(imported);
      else
        unhonoured.add(settings["import"], name);
    }
    Layer &layer = folder_.addLayer(globRootOf(settings, base));
    Source source{base, layer, unhonoured};
    readTable(settings, source, layer);
    if (settings["enabled"].isFalse())
      unhonoured.add(settings["enabled"]);
    return layer;
  }

private:
  struct Source {
    std::string_view base;
    Layer &top;
    Unhonoured &unhonoured;
  };
  struct Dictionary {
    std::string path;
    Value definition;
  };

  std::string globRootOf(const Value &settings, std::string_view base) const {
    if (const Value &root = settings["globRoot"]; root.kind == Value::Kind::String)
      return resolveWithVariable(folder_.path, base, root.text);
    bool tuckedAway = base.ends_with("/.vscode") || base.ends_with("/.config");
    return std::string(tuckedAway ? platform::folderOf(base) : base);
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

  /// In rising precedence.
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
    } else if (!setting.isFalse() && !setting.isNull() &&
               !llvm::is_contained(kNeedNoReading, key) &&
               (setting.kind != Value::Kind::List || !setting.items.empty())) {
      source.unhonoured.add(setting);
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
      source.unhonoured.addPattern(
          layer, setting, spell::translateCspellPattern(pattern == "Everything" ? ".+" : pattern));
    }
  }

  void define(const std::string &name, const Value &definition, const Source &source) {
    const std::string &path = definition["path"].text;
    dictionaries_[name] = {path.empty() ? "" : resolveWithVariable(folder_.path, source.base, path),
                           definition};
  }

  void useDictionary(std::string_view name, const Value &setting, Source &source, Layer &layer) {
    auto found = dictionaries_.find(name);
    if (found == dictionaries_.end())
      return source.unhonoured.add(setting, name);
    const auto &[path, definition] = found->second;
    readWords(definition, layer);
    if (path.empty())
      return;
    if (path.ends_with(".gz") || path.ends_with("trie") || !folder_.inputs.exists(path))
      return source.unhonoured.add(setting, name);
    source.top.ownFiles.push_back(path);
    std::string text = folder_.inputs.read(path, Inputs::Owner::Peer).value_or("");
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
        source.unhonoured.add(setting, "no Hunspell dictionary for " + name);
    }
    if (!languages.dictionaries.empty())
      layer.languages = std::move(languages);
  }

  PeerFolder &folder_;
  std::set<std::string> visited_;
  std::map<std::string, Value, std::less<>> patterns_;
  std::map<std::string, Dictionary, std::less<>> dictionaries_;
};

/// Reads the first of cspell's files among `names`. Returns whether there is one.
bool readFirstFile(const std::string &folder, llvm::ArrayRef<std::string> names,
                   CspellReader &reader, Inputs &inputs) {
  for (std::string_view name : kFileNames) {
    if (llvm::is_contained(names, name)) {
      reader.readFile(platform::resolvePath(folder, name));
      return true;
    }
  }
  for (llvm::StringRef name : names) {
    if (name.contains("cspell.config.") &&
        llvm::is_contained(kProgramExtensions, llvm::sys::path::extension(name))) {
      inputs.report(platform::resolvePath(folder, name), 0,
                    "this file is not honoured: it is a program, and spelld runs none",
                    Inputs::Owner::Peer);
      return true;
    }
  }
  return false;
}

void readEditorSettings(PeerFolder &folder, CspellReader &reader) {
  std::string editorFolder = platform::resolvePath(folder.path, ".vscode");
  const std::string name = "settings.json";
  if (!folder.inputs.exists(platform::resolvePath(editorFolder, name)))
    return;
  auto file = PeerFolder{editorFolder, name, folder.inputs}.load(name, kEditorPrefix);
  if (!file)
    return;
  std::erase_if(file->items,
                [](const Value &item) { return !item.key.starts_with(kEditorPrefix); });
  for (Value &setting : file->items)
    setting.key.erase(0, kEditorPrefix.size());
  reader.read(*file, platform::resolvePath(editorFolder, name), folder.path);
}

} // namespace

void readCspell(PeerFolder &folder) {
  CspellReader reader(folder);
  if (llvm::is_contained(folder.names, ".vscode"))
    readEditorSettings(folder, reader);
  if (auto package = folder.load("package.json", "\"cspell\"");
      package && (*package)["cspell"].kind == Value::Kind::Table) {
    reader.read((*package)["cspell"], platform::resolvePath(folder.path, "package.json"),
                folder.path);
    return;
  }
  if (readFirstFile(folder.path, folder.names, reader, folder.inputs))
    return;
  for (std::string_view name : {".vscode", ".config"}) {
    std::string inner = platform::resolvePath(folder.path, name);
    if (llvm::is_contained(folder.names, name) &&
        readFirstFile(inner, folder.inputs.list(inner, isPeerName), reader, folder.inputs))
      return;
  }
}

} // namespace spelld::config
