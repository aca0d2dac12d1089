// compile_grammar DATA_FOLDER OUTPUT: writes the table of spell/grammar/grammar_table.h.
#include "spell/grammar/grammar_table.h"
#include "tools/tables/data_file.h"

#include <cstring>
#include <iostream>

namespace spelld::tables {
namespace {

using namespace spell;

uint8_t toSteps(const std::string &count) {
  return std::min(255.0, std::round(std::log1p(std::stod(count)) * kFrequencySteps));
}

class GrammarWriter {
public:
  explicit GrammarWriter(const std::string &data) { readPairs(data + "/word_pairs.tsv"); }

  std::string bytes() {
    std::string table(sizeof header_, '\0');
    header_.words = appendSection(table, words_);
    header_.pairs = appendSection(table, pairs_);
    std::memcpy(table.data(), &header_, sizeof header_);
    return table;
  }

private:
  void readPairs(const std::string &path) {
    double allUses = 0;
    header_.fewestPairUses = INFINITY;
    for (const Row &row : readRows(path)) {
      allUses += std::stod(row.at(1));
      WordId first = findWord(row[0]);
      if (!isTrusted(first))
        continue;
      words_[first].firstSteps = toSteps(row[1]);
      words_[first].secondSteps = toSteps(row.at(2));
      Row followers = row.size() > 3 ? splitAt(row[3], ' ') : Row();
      for (size_t i = 0; i + 1 < followers.size(); i += 2)
        if (WordId second = findWord(followers[i]); isTrusted(second))
          addPair(first, second, followers[i + 1]);
    }
    header_.logPairUses = std::log(allUses);
  }

  void addPair(WordId first, WordId second, const std::string &uses) {
    header_.fewestPairUses = std::min(header_.fewestPairUses, std::stof(uses));
    uint64_t hash = hashPair(first, second);
    uint32_t at = hash;
    while (pairs_[at % kPairSlots].check != 0)
      ++at;
    pairs_[at % kPairSlots] = {pairCheckOf(hash), toSteps(uses)};
  }

  GrammarHeader header_{};
  std::vector<WordGrammar> words_ = std::vector<WordGrammar>(tableHeader().trustedWords);
  std::vector<PairSlot> pairs_ = std::vector<PairSlot>(kPairSlots);
};

} // namespace
} // namespace spelld::tables

int main(int argc, char **argv) try {
  using namespace spelld::tables;
  if (argc != 3)
    throw std::runtime_error("usage: compile_grammar DATA_FOLDER OUTPUT");
  writeFile(argv[2], GrammarWriter(argv[1]).bytes());
} catch (const std::exception &error) {
  std::cerr << "compile_grammar: " << error.what() << '\n';
  return 1;
}
