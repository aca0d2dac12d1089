#include "server/config/migration.h"

#include "server/config/glob_translation.h"
#include "server/config/spelld_settings.h"
#include "server/config/word_file.h"
#include "server/text/text_file.h"

#include <llvm/ADT/StringExtras.h>

#include <algorithm>
#include <map>
#include <set>

namespace spelld::config {
namespace {

using Strings = std::vector<std::string>;

/// A TOML string. One in single quotes needs no escapes, which keeps a pattern readable.
std::string tomlString(llvm::StringRef text) {
  const auto isControl = [](unsigned char byte) { return byte < ' ' || byte == 0x7F; };
  if (text.find_first_of("\\\"") != llvm::StringRef::npos && !text.contains('\'') &&
      llvm::none_of(text, isControl))
    return '\'' + text.str() + '\'';
  std::string string = "\"";
  for (const char byte : text) {
    if (isControl(byte))
      string += "\\u00" + llvm::toHex(llvm::StringRef(&byte, 1));
    else
      string.append(byte == '"' || byte == '\\' ? "\\" : "").push_back(byte);
  }
  return string + '"';
}

Strings tomlStrings(const auto &texts) {
  Strings strings;
  for (const std::string &text : texts)
    strings.push_back(tomlString(text));
  return strings;
}

/// A line that gives `key` a list of these values, or several lines for a long list. Empty if there
/// are no values.
std::string listNamed(const std::string &key, const Strings &values) {
  constexpr size_t kLongestLine = 100;
  if (values.empty())
    return "";
  const std::string line = key + " = [" + llvm::join(values, ", ") + "]\n";
  return line.size() <= kLongestLine ? line
                                     : key + " = [\n  " + llvm::join(values, ",\n  ") + ",\n]\n";
}

std::string tomlValue(const spell::Ban &ban) {
  const Strings replacements = tomlStrings(ban.replacements);
  const std::string use =
      replacements.size() == 1 ? replacements.front() : '[' + llvm::join(replacements, ", ") + ']';
  std::string details;
  if (!ban.reason.empty())
    details += ", reason = " + tomlString(ban.reason);
  if (ban.matchesCase)
    details += *ban.matchesCase ? ", match-case = true" : ", match-case = false";
  if (!ban.allowsFix)
    details += ", fix = false";
  return details.empty() ? use : "{ use = " + use + details + " }";
}

/// What the top of a settings file says, or one of its overrides.
class Table {
public:
  /// The paths of an override, or the excluded paths at the top.
  Strings globs;
  bool isSwitchedOff = false;

  /// The layer wins over those that were added before it.
  void add(const Layer &layer) {
    if (layer.languages)
      languages_ = layer.languages;
    comments_ = layer.comments ? layer.comments : comments_;
    strings_ = layer.strings ? layer.strings : strings_;
    for (const ListedWord &word : layer.words)
      add(word);
    for (const auto &[pattern, subject] : layer.patterns.sources())
      patterns_.push_back(subject == spell::IgnorePatterns::Subject::Text
                              ? tomlString(pattern)
                              : "{ pattern = " + tomlString(pattern) + ", within = " +
                                    tomlString(kPatternSubjects[static_cast<size_t>(subject)]) +
                                    " }");
  }

  void allow(std::string_view word) {
    bans_.erase(spell::UserWords::keyOf(word));
    bans_.erase(std::string(word));
  }

  /// The lines for all but `globs`. `name` is what the names of its inner tables start with.
  std::string write(const std::string &name) const {
    std::string text = listNamed("languages", tomlStrings(languageNames()));
    if (isSwitchedOff)
      text += "role = \"external\"\n";
    for (const auto &[key, isOn] : {std::pair("comments", comments_), {"strings", strings_}})
      if (isOn)
        text += std::string("check.") + key + (*isOn ? " = true\n" : " = false\n");
    text += listNamed("words", tomlStrings(words_)) +
            listNamed("exact-words", tomlStrings(exactWords_)) +
            listNamed("ignore-patterns", patterns_);
    if (!bans_.empty())
      text += "\n[" + name + "forbidden-words]\n";
    for (const auto &[key, ban] : bans_)
      text += tomlString(ban->text) + " = " + tomlValue(*ban) + '\n';
    return text;
  }

private:
  /// In one file, `forbidden-words` win over `words`, and `exact-words` over both. So an entry
  /// removes the earlier ones that would wrongly win over it.
  void add(const ListedWord &word) {
    const std::string key = spell::UserWords::keyOf(word.text);
    if (bytes::trimmed(word.text).empty())
      return;
    if (word.kind == ListedWord::Kind::AcceptedExactly) {
      exactWords_.insert(word.text);
    } else if (word.kind == ListedWord::Kind::Accepted) {
      words_.insert(word.text);
      allow(word.text);
    } else if (word.text.find_first_of("\r\n`") == std::string::npos) {
      if (word.ban->isExactAboutCase())
        exactWords_.erase(word.text);
      bans_[word.ban->isExactAboutCase() ? word.text : key] = word.ban;
    }
  }

  Strings languageNames() const {
    if (!languages_)
      return {};
    Strings names = {languages_->english == spell::English::American  ? "en-US"
                     : languages_->english == spell::English::British ? "en-GB"
                                                                      : "en"};
    llvm::append_range(names, languages_->dictionaryNames);
    return names;
  }

  std::optional<Languages> languages_;
  std::optional<bool> comments_;
  std::optional<bool> strings_;
  std::set<std::string> words_;
  std::set<std::string> exactWords_;
  std::map<std::string, std::shared_ptr<const spell::Ban>> bans_;
  Strings patterns_;
};

class Migrator {
public:
  explicit Migrator(const AbsolutePath &folder) : folder_(folder) {}

  void add(const Layer &layer) {
    top_.add(layer);
    llvm::append_range(top_.globs, translate(layer.exclude, layer));
    for (const Layer &forPaths : layer.overrides) {
      Table table;
      table.add(forPaths);
      table.globs = translate(forPaths.paths, layer);
      table.isSwitchedOff = !forPaths.isEnabled.value_or(true);
      if (forPaths.isEnabled.value_or(false))
        switchOnAgain(table.globs);
      // With none but `!` patterns, it covers no file.
      if (llvm::any_of(table.globs, [](const auto &glob) { return !glob.starts_with('!'); }))
        overrides_.push_back(std::move(table));
    }
  }

  void allow(std::string_view word) {
    top_.allow(word);
    for (Table &table : overrides_)
      table.allow(word);
  }

  Migration finish() && {
    result_.settings = listNamed("exclude", tomlStrings(top_.globs)) + top_.write("");
    for (const Table &table : overrides_)
      if (const std::string text = table.write("overrides."); !text.empty())
        result_.settings +=
            "\n[[overrides]]\n" + listNamed("paths", tomlStrings(table.globs)) + text;
    return std::move(result_);
  }

private:
  Strings translate(const GlobSet &globs, const Layer &layer) {
    Strings translated;
    for (const auto &[pattern, syntax] : globs.sources()) {
      std::optional<std::string> glob = toGitSyntax(pattern, syntax);
      if (glob)
        glob = seenFromBelow(*glob, folder_.relativeTo(layer.folder));
      if (glob)
        translated.push_back(std::move(*glob));
      else
        result_.leftOut.push_back({layer.file, 0, "the path pattern `" + pattern + '`'});
    }
    return translated;
  }

  /// No later override can take a role away, so the files are taken out of the earlier ones.
  /// Nothing under a matched folder can be taken back, so those patterns must match files alone.
  void switchOnAgain(const Strings &globs) {
    for (Table &earlier : overrides_) {
      if (!earlier.isSwitchedOff)
        continue;
      earlier.globs = filesOf(earlier.globs);
      for (const std::string &glob : filesOf(globs))
        if (!glob.starts_with('!'))
          earlier.globs.push_back('!' + glob);
      earlier.globs.emplace_back("!*/");
    }
  }

  /// Adds to each pattern one for all that is under the folders which it matches.
  static Strings filesOf(const Strings &globs) {
    Strings files;
    for (const std::string &glob : globs) {
      files.push_back(glob);
      const llvm::StringRef folder = llvm::StringRef(glob).rtrim('/');
      if (!glob.starts_with('!') && !glob.ends_with("**"))
        files.push_back((folder.contains('/') ? "" : "**/") + folder.str() + "/**");
    }
    return files;
  }

  const AbsolutePath &folder_;
  Table top_;
  std::vector<Table> overrides_;
  Migration result_;
};

} // namespace

Migration migrate(std::span<const Layer *const> layers, const AbsolutePath &folder) {
  Migrator migrator(folder);
  for (const Layer *layer : layers)
    migrator.add(*layer);
  // The folder's word list wins over the other checkers, but not over our own settings.
  if (const auto list = llvm::expectedToOptional(text::readTextFile(projectWordFile(folder))))
    for (const std::string_view word : entriesOf(list->text))
      migrator.allow(word);
  return std::move(migrator).finish();
}

} // namespace spelld::config
