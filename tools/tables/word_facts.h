#pragma once

#include "spell/lexicon/table_format.h"

#include <map>
#include <set>
#include <string>
#include <unordered_map>

namespace spelld::tables {

/// All that the data files and Hunspell say about one word.
struct WordFacts {
  spell::WordEntry entry{};
  /// Each correction, with the number of projects that made it.
  std::map<std::string, int> corrections;
  std::set<std::string> rightInflections;
  std::string otherSpelling;
};

/// Keyed by the word in lower case.
using Words = std::unordered_map<std::string, WordFacts>;

inline bool fitsTable(std::string_view word) {
  return !word.empty() && word.size() <= spell::kLongestTableWord &&
         word.find_first_not_of("abcdefghijklmnopqrstuvwxyz'") == std::string_view::npos;
}

/// Adds every form that the Hunspell dictionary at `stem` accepts, and asks it about the rest.
void addHunspellWords(const std::string &stem, Words &words);
void addBritishSpellings(const std::string &path, Words &words);
void addWrongInflections(const std::string &path, Words &words);
void markOffensiveWords(const std::string &path, Words &words);

spell::SlipCosts countSlips(const Words &words);
decltype(spell::TableHeader::letterSteps) countLetterSequences(const Words &words);

} // namespace spelld::tables
