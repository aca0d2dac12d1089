#include "server/config/file_types.h"
#include "server/config/other_checkers.h"
#include "spell/ignore/foreign_pattern.h"

namespace spelld::config {
namespace {

using Subject = spell::IgnorePatterns::Subject;

/// How spelld always behaves. A switch of typos is reported only if it asks for something else.
constexpr std::pair<std::string_view, bool> kFixedSwitches[] = {
    {"binary", false},       {"check-filename", false}, {"check-file", true},
    {"unicode", true},       {"ignore-hex", true},      {"identifier-leading-digits", false},
    {"ignore-files", true},  {"ignore-vcs", true},      {"ignore-global", true},
    {"ignore-parent", true}, {"ignore-hidden", false},
};

void noteUnlessFixed(const Value &setting, UnsupportedSettings &unsupported) {
  if (!llvm::is_contained(kFixedSwitches,
                          std::pair(std::string_view(setting.key), setting.isTrue())))
    unsupported.add(setting);
}

/// `a = "a"` accepts, `a = ""` forbids and `a = "b"` corrects.
void readWords(const Value &table, bool isExact, Layer &layer) {
  using enum ListedWord::Kind;
  for (const Value &entry : table.items) {
    if (entry.kind != Value::Kind::String)
      continue;
    if (entry.text == entry.key)
      layer.words.push_back({isExact ? AcceptedExactly : Accepted, entry.key});
    else
      layer.forbid({.text = entry.key,
                    .replacements = splitList(entry.text),
                    .matchesCase = isExact ? std::optional(true) : std::nullopt});
  }
}

void readPatterns(const Value &setting, Subject subject, Layer &layer,
                  UnsupportedSettings &unsupported) {
  for (std::string_view pattern : setting.strings())
    unsupported.addPattern(layer, setting,
                           spell::translatePattern(pattern, spell::PatternDialect::Rust), subject);
}

/// Reads `[default]` or one `[type.NAME]`.
void readEngine(const Value &table, Layer &layer, UnsupportedSettings &unsupported) {
  for (const Value &setting : table.items) {
    const std::string &key = setting.key;
    if (key == "extend-words")
      readWords(setting, /*isExact=*/false, layer);
    else if (key == "extend-identifiers")
      readWords(setting, /*isExact=*/true, layer);
    else if (key == "extend-ignore-re")
      readPatterns(setting, Subject::Text, layer, unsupported);
    else if (key == "extend-ignore-identifiers-re")
      readPatterns(setting, Subject::Name, layer, unsupported);
    else if (key == "extend-ignore-words-re")
      readPatterns(setting, Subject::Word, layer, unsupported);
    else if (key == "locale" && setting.text == "en-us")
      layer.languages = Languages{spell::English::American};
    else if (key == "locale" && setting.text == "en-gb")
      layer.languages = Languages{spell::English::British};
    else if (key != "extend-glob" && key != "check-file" &&
             (key != "locale" || setting.text != "en"))
      noteUnlessFixed(setting, unsupported);
  }
}

void readTypes(const Value &types, Layer &layer, UnsupportedSettings &unsupported) {
  for (const Value &type : types.items) {
    Layer &forType = layer.overrides.emplace_back();
    for (const std::string &glob : globsOfTyposType(type.key))
      addGlob(forType.paths, glob);
    // A file has one type, and the user's globs take it from the built-in one.
    for (const Value &other : types.items)
      for (std::string_view glob : other["extend-glob"].strings())
        if (!forType.paths.empty())
          addGlob(forType.paths, '!' + std::string(glob));
    for (std::string_view glob : type["extend-glob"].strings())
      addGlob(forType.paths, glob);
    if (forType.paths.empty())
      unsupported.add(types, type.key);
    // A folder has no type, even if its name is `three.js`.
    forType.paths.add("!*/");
    if (type["check-file"].isFalse())
      forType.isEnabled = false;
    readEngine(type, forType, unsupported);
  }
}

void readSettings(const Value &settings, std::string_view name, OtherCheckersFolder &folder) {
  const AbsolutePath path = folder.path / name;
  UnsupportedSettings unsupported(path, folder.inputs);
  Layer &layer = folder.addLayer(path, folder.path);
  if (name.ends_with("typos.toml"))
    layer.ownFiles.push_back(path);
  for (const Value &section : settings.items)
    if (section.key != "files" && section.key != "default" && section.key != "type")
      unsupported.add(section);
  for (const Value &setting : settings["files"].items) {
    if (setting.key != "extend-exclude" && setting.key != "ignore-dot")
      noteUnlessFixed(setting, unsupported);
    for (std::string_view pattern : setting.strings())
      addGlob(layer.exclude, pattern);
  }
  const Value &ignoreDot = settings["files"]["ignore-dot"];
  layer.obeysIgnoreFiles =
      !(ignoreDot.isNull() ? settings["files"]["ignore-files"] : ignoreDot).isFalse();
  readEngine(settings["default"], layer, unsupported);
  if (const Value &checkFile = settings["default"]["check-file"]; checkFile.isFalse())
    unsupported.add(checkFile);
  readTypes(settings["type"], layer, unsupported);
}

/// The first of typos' files that has settings is the only one that it reads.
void readFirstSettings(OtherCheckersFolder &folder) {
  for (std::string_view name : {"typos.toml", "_typos.toml", ".typos.toml"})
    if (auto file = folder.load(name))
      return readSettings(*file, name, folder);
  if (auto file = folder.load("Cargo.toml", "typos"))
    for (std::string_view table : {"workspace", "package"})
      if (const Value &settings = (*file)[table]["metadata"]["typos"]; !settings.isNull())
        return readSettings(settings, "Cargo.toml", folder);
  if (auto file = folder.load("pyproject.toml", "typos"))
    if (const Value &settings = (*file)["tool"]["typos"]; !settings.isNull())
      readSettings(settings, "pyproject.toml", folder);
}

bool obeysIgnoreFiles(const OtherCheckersFolder &folder) {
  bool obeys = false;
  for (const auto &layer : folder.inherited)
    obeys = layer->obeysIgnoreFiles.value_or(obeys);
  for (const Layer &layer : folder.layers)
    obeys = layer.obeysIgnoreFiles.value_or(obeys);
  return obeys;
}

} // namespace

void readTypos(OtherCheckersFolder &folder) {
  readFirstSettings(folder);
  // Search tools read `.ignore` too, so it says nothing about spelling unless typos is in use.
  if (!llvm::is_contained(folder.names, ".ignore") || !obeysIgnoreFiles(folder))
    return;
  const AbsolutePath path = folder.path / ".ignore";
  if (const auto text = folder.inputs.read(path, Inputs::Owner::OtherChecker))
    folder.addLayer(path, folder.path).exclude.addLines(*text);
}

} // namespace spelld::config
