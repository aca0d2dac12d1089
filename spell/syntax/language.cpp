#include "spell/syntax/language.h"

#include "spell/syntax/formats.h"
#include "spell/syntax/line.h"
#include "spell/syntax/syntax_tables.h"

#include <string>
#include <unordered_map>

namespace spelld::spell {
namespace {

using namespace bytes;
using Index = std::unordered_map<std::string_view, const Language *>;

struct Table {
  Table();

  std::vector<SyntaxTables> syntaxes;
  std::vector<Language> languages;
  /// Each of `languages` again, without unseen fixes.
  std::vector<Language> guesses;
  Index byId;
  Index byFile;
  Index byInterpreter;
  std::vector<std::pair<std::string_view, const Language *>> byFileStart;
};

/// The comment that spelld would write: a line comment if there is one.
Region commentOf(const LanguageRow &row) {
  Region best;
  // JSON files with comments are read, but a comment would break most of them.
  if (row.name == "json")
    return best;
  for (const Region &region : row.syntax.regions) {
    if (region.has(Region::Comment) && region.close.empty())
      return region;
    if (region.has(Region::Comment) && best.open.empty())
      best = region;
  }
  return best;
}

Table::Table() {
  const std::vector<LanguageRow> rows = languageRows();
  syntaxes.reserve(rows.size());
  languages.reserve(rows.size());
  guesses.reserve(rows.size());
  for (const LanguageRow &row : rows) {
    const Region comment = commentOf(row);
    languages.push_back({row.name, comment.open, comment.close, row.syntax.isVerified,
                         &syntaxes.emplace_back(row.syntax)});
    guesses.emplace_back(languages.back()).allowsUnseenFixes = false;
    const auto forEachKey = [&](std::string_view keys, auto visit) {
      forEachName(keys, [&](std::string_view key) {
        if (key.ends_with('?'))
          visit(key.substr(0, key.size() - 1), &guesses.back());
        else
          visit(key, &languages.back());
      });
    };
    byId.emplace(row.name, &languages.back());
    forEachKey(row.ids, [&](auto id, auto *language) { byId[id] = language; });
    forEachKey(row.interpreters,
               [&](auto name, auto *language) { byInterpreter[name] = language; });
    forEachKey(row.files, [&](std::string_view file, const Language *language) {
      if (file.ends_with('*'))
        byFileStart.emplace_back(file.substr(0, file.size() - 1), language);
      else
        byFile[file] = language;
    });
  }
}

const Table &table() {
  static const Table instance;
  return instance;
}

const Language *find(const Index &index, std::string_view key) {
  const auto found = index.find(key);
  return found == index.end() ? nullptr : found->second;
}

const Language &asGuess(const Language &language) {
  return table().guesses[language.syntax - table().syntaxes.data()];
}

/// Editors give a template the id of the language that it produces.
bool isTemplate(std::string_view path) {
  return isAnyOf(path.substr(std::min(path.rfind('.'), path.size())),
                 {".in", ".j2", ".jinja", ".jinja2", ".tmpl", ".tpl", ".template", ".erb", ".ejs",
                  ".mako", ".liquid", ".mustache", ".hbs"}) ||
         path.ends_with(".blade.php") || path.ends_with(".h.cmake");
}

const Language *languageOfFile(std::string_view path) {
  std::string_view name = path.substr(path.find_last_of("/\\") + 1);
  // A template, such as `config.h.in`, is in the language of the file that it becomes.
  if (name.ends_with(".in"))
    name.remove_suffix(std::string_view(".in").size());
  if (const Language *language = find(table().byFile, name))
    return language;
  std::string extension(name.substr(std::min(name.rfind('.'), name.size())));
  std::ranges::transform(extension, extension.begin(), lowered);
  const Language *byExtension = find(table().byFile, extension);
  if (byExtension && byExtension->syntax->format != FileFormat::Text)
    return byExtension;
  for (const auto &[start, language] : table().byFileStart)
    if (name.starts_with(start))
      return language;
  return byExtension;
}

const Language *languageOfInterpreter(std::string_view text) {
  constexpr size_t kLongestLine = 256; // Linux reads no more of a `#!` line.
  if (text.starts_with(kByteOrderMark))
    text.remove_prefix(kByteOrderMark.size());
  if (!text.starts_with("#!"))
    return nullptr;
  text = text.substr(2, kLongestLine);
  const Language *language = nullptr;
  forEachName(text.substr(0, text.find_first_of("\r\n")), [&](std::string_view program) {
    program = program.substr(program.rfind('/') + 1);
    if (!language)
      language =
          find(table().byInterpreter, program.substr(0, program.find_first_of("0123456789")));
  });
  return language;
}

/// An editor may send the whole JSON, or one cell under the notebook's name.
const Language *languageInNotebook(const Language *notebook, std::string_view text,
                                   const Language *byId) {
  if (byId && !isAnyOf(byId->name, {"json", "jsonc", "jupyter", "text"}))
    return byId;
  if (!text.empty() && !contains(text, R"("cells")"))
    return byId ? byId : &table().languages.front();
  const std::string_view kernel = kernelLanguageOf(text);
  for (const Language &language : table().languages)
    if (!kernel.empty() && equalIgnoringCase(language.syntax->cellLanguage, kernel))
      return &language;
  return notebook;
}

} // namespace

const Language &languageOf(std::string_view path, std::string_view text,
                           std::string_view languageId) {
  const Language *byId = find(table().byId, languageId);
  const Language *byFile = languageOfFile(path);
  if (byFile && byFile->syntax->format == FileFormat::Notebook)
    return *languageInNotebook(byFile, text, byId);
  if (byId && byFile && byId->name == byFile->name && byFile->syntax->has(Syntax::Manifest))
    byId = byFile;
  // Editors say `text` of any file that they do not know, and `fortran` of both its forms.
  const bool idIsVague = byId && (byId->name == "text" || (byId->name == "fortran" && byFile &&
                                                           byFile->syntax->has(Syntax::FixedForm)));
  const Language *language = byId && !idIsVague ? byId : byFile;
  if (!language)
    language = languageOfInterpreter(text);
  if (!language)
    return table().languages.front();
  // An editor takes its id from the same name, so it knows no better.
  const bool nameIsGuess = byFile && byFile == &asGuess(*byFile);
  return nameIsGuess || isTemplate(path) ? asGuess(*language) : *language;
}

std::span<const Language> allLanguages() { return table().languages; }

bool isKeyword(const Language &language, std::string_view name) {
  return language.syntax->keywordKindOf(name) != KeywordKind::NotKeyword;
}

} // namespace spelld::spell
