#include "tools/confusions/examples.h"

#include "tools/data/grammar/passages.h"
#include "tools/tables/data_file.h"

#include <map>
#include <unordered_set>

namespace spelld::fitting {
namespace {

using namespace spell;
using namespace tables;
namespace fs = std::filesystem;

/// A row starts with the path, the line, the word typed and the word meant.
std::string keyOf(const Row &row) {
  return row.at(0) + '\t' + row.at(1) + '\t' + row.at(2) + '\t' + row.at(3);
}

/// The same for any copy of the words around the cursor.
uint64_t hashOfPhrase(const Cursor &cursor, WordId meant) {
  constexpr size_t kSide = 2;
  uint64_t hash = meant;
  size_t end = std::min(cursor.passage.size(), cursor.index + kSide + 1);
  for (size_t index = cursor.index - std::min(cursor.index, kSide); index < end; ++index)
    hash = finishHash(hash + 1) + cursor.passage[index].id;
  return hash;
}

/// Calls `visit` with each example in the file at `root / path`, and the hash of its phrase.
void readFile(const fs::path &root, const fs::path &path, const auto &visit) {
  size_t line = 1;
  uint32_t counted = 0;
  readPassages(root / path, [&](std::string_view text, std::span<Token> passage, auto /*lines*/) {
    for (Token &token : passage)
      token.id = findWord(plainSpelling(token.textIn(text)));
    for (const Token &token : passage) {
      if (!isWordOfSentence(token))
        continue;
      Cursor cursor = Cursor{text, passage, 0}.movedTo(token);
      for (const Confusion &confusion : possibleConfusions(cursor)) {
        line += std::ranges::count(text.substr(counted, token.word.begin - counted), '\n');
        counted = token.word.begin;
        Row place = {path.string(), std::to_string(line), std::string(textOf(token.id)),
                     std::string(textOf(confusion.meant))};
        visit(ConfusionExample{keyOf(place), confusion.features},
              hashOfPhrase(cursor, confusion.meant));
      }
    }
  });
}

std::vector<ConfusionExample> readFixed(const fs::path &fixes) {
  std::map<std::string, std::set<std::string>> keysByPath;
  for (const Row &row : readRows(fixes))
    keysByPath[row.at(0)].insert(keyOf(row));
  std::vector<ConfusionExample> fixed;
  std::unordered_set<uint64_t> phrases;
  for (const auto &[path, keys] : keysByPath)
    readFile(fixes.parent_path(), path, [&](const ConfusionExample &example, uint64_t phrase) {
      if (keys.contains(example.key) && phrases.insert(phrase).second)
        fixed.push_back(example);
    });
  return fixed;
}

} // namespace

ConfusionExamples readExamples(const fs::path &fixes, const fs::path &labels,
                               std::span<const fs::path> projects) {
  std::map<std::string, bool> isMistake;
  for (const Row &row : readRows(labels))
    isMistake[keyOf(row)] = row.at(4) == "mistake";

  ConfusionExamples examples{.fixed = readFixed(fixes)};
  std::unordered_set<uint64_t> phrases;
  auto add = [&](const ConfusionExample &example, uint64_t phrase) {
    if (phrases.insert(phrase).second)
      examples.ordinary.push_back(example);
    if (auto label = isMistake.extract(example.key))
      (label.mapped() ? examples.mistaken : examples.fine).push_back(example);
  };
  for (const fs::path &project : projects)
    for (const fs::path &path : filesUnder(project))
      readFile(project.parent_path(), path.lexically_relative(project.parent_path()), add);
  return examples;
}

} // namespace spelld::fitting
