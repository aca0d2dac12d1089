#include "spell/checker.h"
#include "spell/lexicon/similar_words.h"
#include "spell/lexicon/slips.h"
#include "tests/support/catch.h"
#include "tools/tables/data_file.h"

#include <map>
#include <random>

namespace spelld::spell {
namespace {

std::string randomEnglish(std::mt19937 &random) {
  for (;;)
    if (WordId id = random() % tableHeader().trustedWords; entryOf(id).english)
      return std::string(textOf(id));
}

std::string withSlip(std::string word, std::mt19937 &random) {
  size_t at = random() % word.size();
  char letter = static_cast<char>('a' + random() % 26);
  switch (random() % 4) {
  case 0:
    return word.insert(at, 1, letter);
  case 1:
    return word.size() > 1 ? word.erase(at, 1) : word;
  case 2:
    return word.replace(at, 1, 1, letter);
  default:
    std::swap(word[at], word[std::min(at + 1, word.size() - 1)]);
    return word;
  }
}

TEST_CASE("the table's English is Hunspell's") {
  HunspellDictionary hunspell(ENGLISH_DICTIONARY);
  unsigned seed = GENERATE(1U, 2U);
  std::mt19937 random(seed);
  for (int i = 0; i < 2000; ++i) {
    std::string word = i % 2 ? randomEnglish(random) : withSlip(randomEnglish(random), random);
    const WordEntry &entry = entryOf(findWord(word));
    CAPTURE(word);
    if (!word.ends_with("'s"))
      REQUIRE((entry.english && !entry.british) == hunspell.accepts(word));
  }
}

TEST_CASE("a word one slip away is found as similar, unless it is offensive") {
  unsigned seed = GENERATE(1U, 2U);
  std::mt19937 random(seed);
  for (int i = 0; i < 1000; ++i) {
    std::string meant = randomEnglish(random);
    std::string typed = withSlip(meant, random);
    std::vector<WordId> similar = similarTableWords(typed, 1);
    CAPTURE(meant, typed);
    REQUIRE(EditCounter(typed).editsTo(meant) == (typed != meant));
    if (meant.size() > 1)
      REQUIRE((std::ranges::count(similar, findWord(meant)) == 0) == holdsOffensiveWord(meant));
  }
}

TEST_CASE("the count of edits is that of the usual table") {
  unsigned seed = GENERATE(1U, 2U);
  std::mt19937 random(seed);
  for (int round = 0; round < 1000; ++round) {
    std::string left = randomEnglish(random);
    std::string right = withSlip(withSlip(withSlip(left, random), random), random);
    std::vector table(left.size() + 1, std::vector<int>(right.size() + 1));
    for (size_t l = 0; l <= left.size(); ++l)
      for (size_t r = 0; r <= right.size(); ++r) {
        int &edits = table[l][r] = static_cast<int>(l + r);
        if (l > 0 && r > 0)
          edits = std::min({table[l - 1][r] + 1, table[l][r - 1] + 1,
                            table[l - 1][r - 1] + int{left[l - 1] != right[r - 1]}});
        if (l > 1 && r > 1 && left[l - 1] == right[r - 2] && left[l - 2] == right[r - 1])
          edits = std::min(edits, table[l - 2][r - 2] + 1);
      }
    CAPTURE(left, right);
    REQUIRE(EditCounter(left).editsTo(right) == table.back().back());
  }
}

TEST_CASE("common slips cost less than rare ones") {
  const SlipCosts &costs = tableHeader().slips;
  CHECK(slipCost("buffer", "buffer", costs) == 0);
  CHECK(slipCost("bufer", "buffer", costs) < slipCost("bufqer", "buffer", costs));
  CHECK(slipCost("feild", "field", costs) < slipCost("xield", "field", costs));
}

TEST_CASE("the word data is sorted and has no repeats") {
  std::string name = GENERATE("words.tsv", "misspellings.tsv", "irregular_forms.tsv",
                              "word_pairs.tsv", "articles.tsv", "context_model.tsv");
  std::vector<tables::Row> rows = tables::readRows(DATA_FOLDER "/" + name);
  CHECK(rows.size() > 100);
  CHECK(std::ranges::adjacent_find(rows, std::greater_equal()) == rows.end());
}

TEST_CASE("a vocabulary survives storing, and forgets a file that is removed") {
  Summary summary = summarize("int maxLenght; // maxLenght", languageOf("a.c", ""));
  Vocabulary vocabulary;
  vocabulary.add(summary);
  vocabulary.add(summary);
  std::string bytes = vocabulary.serialize();
  std::optional<Vocabulary> loaded = Vocabulary::deserialize(bytes);
  REQUIRE(loaded);
  CHECK(loaded->filesUsing("maxLenght") == 2);
  loaded->remove(summary);
  CHECK(loaded->filesUsing("maxLenght") == 1);
  CHECK_FALSE(Vocabulary::deserialize(bytes.substr(0, bytes.size() / 2)));
}

TEST_CASE("a keyed table holds what a map does, whatever room was reserved and when") {
  unsigned seed = GENERATE(1U, 2U);
  std::mt19937 random(seed);
  KeyedTable<int> table;
  std::map<uint64_t, int> expected;
  for (int step = 0; step < 3000; ++step) {
    if (step % 500 == 0)
      table.reserve(expected.size() + step % 1000);
    const uint64_t key = random() % 1024;
    REQUIRE(table.get(key) == expected[key]);
    REQUIRE(++table[key] == ++expected[key]);
  }
  CHECK(table.entries.size() == expected.size());
}

} // namespace
} // namespace spelld::spell
