// The comments, strings and prose of the corpus, as the checker's own lexer reads them.
#pragma once

#include "spell/rules/evidence/marks.h"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace spelld::tables {

/// A mark or a word: an index in `CorpusText::spellings`, where the marks come first.
using Item = uint32_t;

constexpr Item itemOf(spell::Mark mark) { return static_cast<Item>(mark); }
constexpr bool isWord(Item item) { return item >= spell::kMarkNames.size(); }

/// How many repositories put each article before a word.
struct ArticleCounts {
  int a = 0;
  int an = 0;
};

struct CorpusText {
  std::vector<std::string> spellings;
  /// Each repository's passages, one after another, with its repeated lines left out.
  std::vector<std::vector<Item>> repositories;
  /// By the next word or first part of a name: in capitals if written so, otherwise in lower case.
  std::map<std::string, ArticleCounts> articles;
};

/// Each of `folders` holds one repository.
CorpusText readCorpusText(const std::vector<std::string> &folders);

void writeWordPairs(const CorpusText &corpus, const std::string &dataFolder);
void writeArticles(const CorpusText &corpus, const std::string &dataFolder);
/// Reads the misspellings and irregular forms in `dataFolder`, to learn what to tell apart.
void writeContextModel(const CorpusText &corpus, const std::string &dataFolder);

} // namespace spelld::tables
