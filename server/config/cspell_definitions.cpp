#include "server/config/cspell_definitions.h"

#include <llvm/ADT/StringExtras.h>

namespace spelld::config {
namespace {

/// `en-US` and `en_us` are the same to cspell, and `en` is neither.
std::vector<std::string> localesIn(llvm::StringRef list) {
  std::string text = list.lower();
  std::erase_if(text, [](char byte) { return byte == '-' || byte == '_'; });
  return splitList(text, ",;| ");
}

} // namespace

void CspellDefinitions::add(const CspellFile &file, const AbsolutePath &project) {
  const auto define = [&](const std::string &name, const Value &definition) {
    const std::string &path = definition["path"].text;
    dictionaries[name] = {
        path.empty() ? AbsolutePath() : resolveCspellPath(project, file.base, path), definition};
  };
  const auto addFrom = [&](const Value &table) {
    for (const Value &pattern : table["patterns"].items)
      patterns[pattern["name"].text] = pattern["pattern"];
    for (const Value &definition : table["dictionaryDefinitions"].items)
      define(definition["name"].text, definition);
    for (const Value &definition : table["customDictionaries"].items)
      if (definition.kind == Value::Kind::Table)
        define(definition.key, definition);
  };
  addFrom(file.settings);
  for (std::string_view key : {"overrides", "languageSettings"})
    for (const Value &table : file.settings[key].items)
      addFrom(table);
  for (std::string_view name : file.settings["dictionaries"].strings()) {
    if (name.starts_with("!!"))
      switchedOff.erase(std::string(name.substr(2)));
    else if (name.starts_with('!'))
      switchedOff.emplace(name.substr(1));
  }
  if (const Value &setting = file.settings["language"]; !setting.text.empty())
    language = setting.text;
}

bool CspellDefinitions::hasLocale(const Value &locale) const {
  const std::vector<std::string> inUse = localesIn(language);
  for (std::string_view list : locale.strings())
    for (const std::string &name : localesIn(list))
      if (name == "*" || llvm::is_contained(inUse, name))
        return true;
  return locale.strings().empty();
}

} // namespace spelld::config
