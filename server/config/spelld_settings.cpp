#include "server/config/spelld_settings.h"

#include "server/config/word_file.h"
#include "server/platform/environment.h"
#include "server/platform/log.h"
#include "spell/rules/table.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringExtras.h>

#include <algorithm>

namespace spelld::config {
namespace {

using Names = llvm::ArrayRef<std::string_view>;
using Kind = Value::Kind;

constexpr std::string_view kBanKeys[] = {"use", "reason", "severity", "match-case", "fix"};
constexpr std::string_view kPatternKeys[] = {"pattern", "within"};
constexpr std::string_view kLevels[] = {"default", "strict"};
constexpr std::string_view kContexts[] = {"comments", "strings", "identifiers"};
/// An editor's section also holds its client's own keys, so an unknown key there is reported only
/// if it is within this many edits of one of ours.
constexpr unsigned kMaxTypoDistance = 2;

std::string inQuotes(std::string_view text) { return '`' + std::string(text) + '`'; }

unsigned distance(llvm::StringRef written, std::string_view valid) {
  return written.edit_distance_insensitive(valid);
}

/// The name that the user most likely meant. Names that are a typo away, or that contain what was
/// written or are part of it, come before all others.
std::string_view nearest(llvm::StringRef written, Names names) {
  return *std::ranges::min_element(names, {}, [&](llvm::StringRef name) {
    unsigned edits = distance(written, name);
    bool related = name.contains_insensitive(written) || written.contains_insensitive(name);
    return std::pair(edits > kMaxTypoDistance && !related, edits);
  });
}

class SettingsReader {
public:
  /// `path` is empty for the editor's settings. The files that they name are looked for in `base`.
  SettingsReader(AbsolutePath path, AbsolutePath base, bool atRoot, Inputs &inputs)
      : path_(std::move(path)), base_(std::move(base)), atRoot_(atRoot), inputs_(inputs) {}

  /// Where in a file a key may stand.
  enum class Scope { Anywhere, Top, Override };
  void readTable(const Value &table, Scope scope, Layer &layer);

private:
  struct Key {
    std::string_view name;
    void (SettingsReader::*read)(const Value &, Layer &);
    Scope scope = Scope::Anywhere;
  };
  static const Key kKeys[];

  void readLanguages(const Value &value, Layer &layer) { layer.languages = languagesIn(value); }
  void readIdentifierLanguages(const Value &value, Layer &layer) {
    layer.identifierLanguages = languagesIn(value);
  }
  void readLevel(const Value &value, Layer &layer) {
    if (auto index = choiceOf(value, kLevels))
      layer.strict = kLevels[*index] == "strict";
  }
  void readSeverity(const Value &value, Layer &layer) { layer.severity = severityOf(value); }
  void readRole(const Value &value, Layer &layer) {
    if (auto index = choiceOf(value, kRoleNames))
      layer.role = static_cast<Role>(*index);
  }
  void readFix(const Value &value, Layer &layer) { layer.allowsFixes = switchOf(value); }
  void readWords(const Value &value, Layer &layer) {
    for (const Value *word : stringsIn(value))
      layer.accept(word->text);
  }
  void readExactWords(const Value &value, Layer &layer) {
    for (const Value *word : stringsIn(value))
      layer.words.push_back({ListedWord::Kind::AcceptedExactly, word->text});
  }
  void readExclude(const Value &value, Layer &layer) {
    for (const Value *pattern : stringsIn(value))
      addGlob(layer.exclude, pattern->text);
  }
  void readPaths(const Value &value, Layer &layer) {
    for (const Value *pattern : stringsIn(value))
      addGlob(layer.paths, pattern->text);
  }
  void readOtherCheckers(const Value &value, Layer &layer) {
    layer.otherCheckers = switchOf(value);
  }
  void readWordFiles(const Value &value, Layer &layer);
  void readForbiddenWords(const Value &value, Layer &layer);
  void readIgnorePatterns(const Value &value, Layer &layer);
  void readCheck(const Value &value, Layer &layer);
  void readRules(const Value &value, Layer &layer);
  void readBaseline(const Value &value, Layer &layer);
  void readOverrides(const Value &value, Layer &layer);

  /// `value` is what a table of forbidden words holds for one of them.
  spell::Ban banOf(const Value &value);
  std::vector<std::string> replacementsIn(const Value &value);
  std::optional<Severity> severityOf(const Value &value);
  Languages languagesIn(const Value &value);
  std::vector<const Value *> stringsIn(const Value &value);
  std::optional<size_t> choiceOf(const Value &value, Names choices);
  std::optional<bool> switchOf(const Value &value);
  /// One for each of `names`, from a table of `true` and `false`.
  std::vector<std::optional<bool>> switchesIn(const Value &table, Names names);
  bool expect(const Value &value, Kind kind, std::string_view description);
  void reportUnknownKey(const Value &member, Names valid);
  void reportUnknownKeys(const Value &table, Names valid);
  void report(const Value &value, std::string message) {
    inputs_.report(path_, value.line, std::move(message), Inputs::Owner::Spelld);
  }
  bool fromEditor() const { return path_.empty(); }
  /// Editors send an empty value for a setting that the user has not touched.
  bool isUnset(const Value &value) const {
    return value.isNull() ||
           (fromEditor() && value.kind != Kind::Other && value.text.empty() && value.items.empty());
  }

  AbsolutePath path_;
  AbsolutePath base_;
  bool atRoot_;
  Inputs &inputs_;
};

// Keys are read in this order, so a word that one file both accepts and forbids is forbidden.
const SettingsReader::Key SettingsReader::kKeys[] = {
    {"languages", &SettingsReader::readLanguages},
    {"identifier-languages", &SettingsReader::readIdentifierLanguages},
    {"level", &SettingsReader::readLevel},
    {"severity", &SettingsReader::readSeverity},
    {"words", &SettingsReader::readWords},
    {"word-files", &SettingsReader::readWordFiles},
    {"forbidden-words", &SettingsReader::readForbiddenWords},
    {"exact-words", &SettingsReader::readExactWords},
    {"ignore-patterns", &SettingsReader::readIgnorePatterns},
    {"check", &SettingsReader::readCheck},
    {"rules", &SettingsReader::readRules},
    {"role", &SettingsReader::readRole},
    {"fix", &SettingsReader::readFix},
    {"exclude", &SettingsReader::readExclude, Scope::Top},
    {"baseline", &SettingsReader::readBaseline, Scope::Top},
    {"other-checkers", &SettingsReader::readOtherCheckers, Scope::Top},
    {"overrides", &SettingsReader::readOverrides, Scope::Top},
    {"paths", &SettingsReader::readPaths, Scope::Override},
};

void SettingsReader::readTable(const Value &table, Scope scope, Layer &layer) {
  std::vector<std::string_view> valid;
  for (const Key &key : kKeys) {
    if (key.scope != Scope::Anywhere && key.scope != scope)
      continue;
    valid.push_back(key.name);
    if (const Value &value = table[key.name]; !isUnset(value))
      (this->*key.read)(value, layer);
  }
  for (const Value &member : table.items) {
    if (member.isNull() || llvm::is_contained(valid, member.key))
      continue;
    if (!fromEditor() || scope != Scope::Top ||
        distance(member.key, nearest(member.key, valid)) <= kMaxTypoDistance)
      reportUnknownKey(member, valid);
  }
}

void SettingsReader::readWordFiles(const Value &value, Layer &layer) {
  for (const Value *name : stringsIn(value)) {
    const AbsolutePath path = platform::resolveWithHome(base_, name->text);
    if (inputs_.exists(path))
      readWordFile(path, layer, inputs_);
    else
      report(*name, "the word file " + path.string() + " does not exist");
  }
}

void SettingsReader::readForbiddenWords(const Value &value, Layer &layer) {
  auto forbid = [&](const Value &where, const spell::Ban &ban) {
    if (bytes::trimmed(ban.text).empty() || ban.text.find_first_of("\r\n`") != std::string::npos)
      report(where, inQuotes(ban.text) +
                        " cannot be forbidden: it must be one line of text, without a backtick");
    else
      layer.forbid(ban);
  };
  if (value.kind == Kind::List) {
    for (const Value *word : stringsIn(value))
      forbid(*word, {word->text});
  } else if (expect(value, Kind::Table, "a table of words and their replacements")) {
    for (const Value &member : value.items)
      if (!member.isNull())
        forbid(member, banOf(member));
  }
}

spell::Ban SettingsReader::banOf(const Value &value) {
  if (value.kind != Kind::Table)
    return {value.key, replacementsIn(value)};
  reportUnknownKeys(value, kBanKeys);
  const Value &reason = value["reason"];
  if (!reason.isNull())
    expect(reason, Kind::String, "a string");
  return {.text = value.key,
          .replacements = replacementsIn(value["use"]),
          .reason = reason.text,
          .severity = severityOf(value["severity"]),
          .matchesCase = switchOf(value["match-case"]),
          .allowsFix = switchOf(value["fix"]).value_or(true)};
}

std::vector<std::string> SettingsReader::replacementsIn(const Value &value) {
  std::vector<std::string> replacements;
  if (value.isNull())
    return replacements;
  for (const Value *item : value.kind == Kind::String ? std::vector{&value} : stringsIn(value))
    if (!item->text.empty())
      replacements.push_back(item->text);
  return replacements;
}

std::optional<Severity> SettingsReader::severityOf(const Value &value) {
  const auto index = value.isNull() ? std::nullopt : choiceOf(value, spell::kSeverityNames);
  return index ? std::optional(static_cast<Severity>(*index + 1)) : std::nullopt;
}

void SettingsReader::readIgnorePatterns(const Value &value, Layer &layer) {
  if (!expect(value, Kind::List, "a list of strings, such as [\"a\", \"b\"]"))
    return;
  for (const Value &item : value.items) {
    const bool isTable = item.kind == Kind::Table;
    const Value &pattern = isTable ? item["pattern"] : item;
    size_t subject = 0;
    if (isTable) {
      reportUnknownKeys(item, kPatternKeys);
      if (!item["within"].isNull())
        subject = choiceOf(item["within"], kPatternSubjects).value_or(0);
    }
    if (pattern.kind != Kind::String)
      report(item, "each item of `ignore-patterns` must be a string, or a table with `pattern`");
    else if (auto error = layer.patterns.add(pattern.text,
                                             static_cast<spell::IgnorePatterns::Subject>(subject)))
      report(pattern, "the pattern " + inQuotes(pattern.text) + " is not valid RE2: " + *error);
  }
}

void SettingsReader::readCheck(const Value &value, Layer &layer) {
  auto switches = switchesIn(value, kContexts);
  layer.comments = switches[0];
  layer.strings = switches[1];
  layer.identifiers = switches[2];
}

void SettingsReader::readRules(const Value &value, Layer &layer) {
  const std::span<const spell::Rule> rules = spell::allRules();
  std::vector<std::string_view> names(rules.size());
  std::ranges::transform(rules, names.begin(), [](spell::Rule rule) { return nameOf(rule); });
  if (!expect(value, Kind::Table, "a table, such as { " + std::string(names[1]) + " = false }"))
    return;
  reportUnknownKeys(value, names);
  for (const spell::Rule rule : rules) {
    const Value &choice = value[nameOf(rule)];
    if (choice.kind == Kind::Boolean) {
      layer.rules[rule] = choice.isTrue();
    } else if (choice.kind == Kind::String &&
               llvm::is_contained(spell::kSeverityNames, choice.text)) {
      layer.rules[rule] = true;
      layer.ruleSeverities[rule] = *severityOf(choice);
    } else if (!choice.isNull()) {
      report(choice, inQuotes(choice.key) + " must be true or false, or a severity: \"error\", "
                                            "\"warning\", \"information\" or \"hint\"");
    }
  }
}

void SettingsReader::readBaseline(const Value &value, Layer &layer) {
  if (!atRoot_)
    report(value, "`baseline` can be set only at the root of the project");
  else if (expect(value, Kind::String, "a path") && !value.text.empty())
    layer.baseline = platform::resolveWithHome(base_, value.text);
}

void SettingsReader::readOverrides(const Value &value, Layer &layer) {
  if (!expect(value, Kind::List, "a list of tables, each written [[overrides]]"))
    return;
  for (const Value &table : value.items) {
    Layer &added = layer.overrides.emplace_back(Layer{.folder = layer.folder});
    if (table.kind == Kind::Table)
      readTable(table, Scope::Override, added);
    if (table["paths"].isNull())
      report(table, "each of `overrides` must be a table with `paths`");
    layer.ownFiles.insert(layer.ownFiles.end(), added.ownFiles.begin(), added.ownFiles.end());
  }
}

Languages SettingsReader::languagesIn(const Value &value) {
  Languages languages;
  for (const Value *name : stringsIn(value))
    if (llvm::Error error = languages.add(name->text, base_, inputs_))
      report(*name, llvm::toString(std::move(error)));
  return languages;
}

std::vector<const Value *> SettingsReader::stringsIn(const Value &value) {
  std::vector<const Value *> strings;
  if (!expect(value, Kind::List, "a list of strings, such as [\"a\", \"b\"]"))
    return strings;
  for (const Value &item : value.items) {
    if (item.kind == Kind::String)
      strings.push_back(&item);
    else
      report(item, "each item of " + inQuotes(value.key) + " must be a string");
  }
  return strings;
}

std::optional<size_t> SettingsReader::choiceOf(const Value &value, Names choices) {
  if (const auto *found = std::ranges::find(choices, value.text); found != choices.end())
    return found - choices.begin();
  std::string message =
      inQuotes(value.key) + " must be one of \"" +
      llvm::join(std::vector<llvm::StringRef>(choices.begin(), choices.end()), "\", \"") + '"';
  if (value.kind == Kind::String)
    message += ", not \"" + value.text + '"';
  report(value, std::move(message));
  return std::nullopt;
}

std::optional<bool> SettingsReader::switchOf(const Value &value) {
  if (value.isNull() || !expect(value, Kind::Boolean, "true or false"))
    return std::nullopt;
  return value.isTrue();
}

std::vector<std::optional<bool>> SettingsReader::switchesIn(const Value &table, Names names) {
  std::vector<std::optional<bool>> switches(names.size());
  if (!expect(table, Kind::Table, "a table, such as { " + std::string(names[1]) + " = false }"))
    return switches;
  for (const Value &member : table.items) {
    if (const auto *name = std::ranges::find(names, member.key); name != names.end())
      switches[name - names.begin()] = switchOf(member);
    else
      reportUnknownKey(member, names);
  }
  return switches;
}

bool SettingsReader::expect(const Value &value, Kind kind, std::string_view description) {
  if (value.kind != kind)
    report(value, inQuotes(value.key) + " must be " + std::string(description));
  return value.kind == kind;
}

void SettingsReader::reportUnknownKeys(const Value &table, Names valid) {
  for (const Value &member : table.items)
    if (!llvm::is_contained(valid, member.key))
      reportUnknownKey(member, valid);
}

void SettingsReader::reportUnknownKey(const Value &member, Names valid) {
  const Key *key = std::ranges::find(kKeys, member.key, &Key::name);
  if (key == std::end(kKeys))
    report(member, "unknown key " + inQuotes(member.key) + "; did you mean " +
                       inQuotes(nearest(member.key, valid)) + '?');
  else if (key->scope == Scope::Override)
    report(member, inQuotes(member.key) + " belongs in an [[overrides]] table");
  else
    report(member, inQuotes(member.key) + " belongs at the top of the file, before any [table]");
}

} // namespace

Layer readSettingsFile(const AbsolutePath &path, bool atRoot, Inputs &inputs) {
  Layer layer{.file = path, .folder = path.parent(), .ownFiles = {path}};
  if (auto text = inputs.read(path, Inputs::Owner::Spelld))
    if (auto table = inputs.parse(path, *text, Inputs::Owner::Spelld))
      SettingsReader(path, layer.folder, atRoot, inputs)
          .readTable(*table, SettingsReader::Scope::Top, layer);
  return layer;
}

Layer readEditorSettings(const Value &settings, const AbsolutePath &root, Inputs &inputs) {
  platform::logInfo("reading the editor's settings");
  Layer layer{.folder = root.empty() ? platform::workingFolder().resolve("/") : root};
  if (settings.kind == Kind::Table)
    SettingsReader({}, root.empty() ? platform::workingFolder() : root, /*atRoot=*/true, inputs)
        .readTable(settings, SettingsReader::Scope::Top, layer);
  return layer;
}

void readWordFile(const AbsolutePath &path, Layer &layer, Inputs &inputs) {
  platform::logInfo("reading the word list ", path);
  layer.ownFiles.push_back(path);
  std::string text = inputs.read(path, Inputs::Owner::Spelld).value_or("");
  if (auto error = findBadEncoding(text))
    inputs.problems.push_back({path, error->line, error->message, /*fatal=*/false});
  for (std::string_view entry : entriesOf(text))
    layer.accept(entry);
}

} // namespace spelld::config
