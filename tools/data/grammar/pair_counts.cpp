// Writes word_pairs.tsv and articles.tsv.
#include "support/keyed_table.h"
#include "tools/data/grammar/corpus_text.h"
#include "tools/tables/data_file.h"

#include <cmath>
#include <utility>

namespace spelld::tables {
namespace {

using namespace spell;

/// A repository's count is raised to this power, so that one project's habits weigh less.
constexpr float kDamping = 0.75;
constexpr int kRepositoriesOfPair = 4;
constexpr int kRepositoriesOfArticle = 2;
/// Bounds the size of the file.
constexpr size_t kMostPairs = 240'000;

struct PairCount {
  float uses = 0;
  int repositories = 0;
};

Item firstOf(uint64_t pair) { return pair >> 32; }
Item secondOf(uint64_t pair) { return static_cast<Item>(pair); }

KeyedTable<PairCount> countPairs(const CorpusText &corpus) {
  KeyedTable<PairCount> pairs;
  for (const std::vector<Item> &items : corpus.repositories) {
    KeyedTable<int> here;
    Item previous = itemOf(Mark::Edge);
    for (Item item : items) {
      if (isWord(previous) && isWord(item))
        ++here[uint64_t{previous} << 32 | item];
      if (item != itemOf(Mark::Capital))
        previous = item;
    }
    for (const auto &[pair, uses] : here.entries) {
      PairCount &count = pairs[pair];
      count.uses += std::pow(static_cast<float>(uses), kDamping);
      ++count.repositories;
    }
  }
  return pairs;
}

std::string rounded(double value) { return std::to_string(std::lround(value)); }

} // namespace

void writeWordPairs(const CorpusText &corpus, const std::string &dataFolder) {
  auto pairs = countPairs(corpus).entries;
  std::vector<double> asFirst(corpus.spellings.size());
  std::vector<double> asSecond(corpus.spellings.size());
  for (const auto &[pair, count] : pairs) {
    asFirst[firstOf(pair)] += count.uses;
    asSecond[secondOf(pair)] += count.uses;
  }
  std::erase_if(pairs,
                [](const auto &pair) { return pair.value.repositories < kRepositoriesOfPair; });
  std::ranges::stable_sort(pairs, std::greater(), [](const auto &pair) { return pair.value.uses; });
  pairs.resize(std::min(pairs.size(), kMostPairs));

  struct Followers {
    Item item;
    std::map<std::string_view, float> uses;
  };
  std::map<std::string_view, Followers> rows;
  for (const auto &[pair, count] : pairs) {
    for (Item item : {firstOf(pair), secondOf(pair)})
      rows[corpus.spellings[item]].item = item;
    rows[corpus.spellings[firstOf(pair)]].uses[corpus.spellings[secondOf(pair)]] = count.uses;
  }
  std::string file = "word\tas_first\tas_second\tfollowers\n";
  for (const auto &[word, followers] : rows) {
    file.append(word) +=
        '\t' + rounded(asFirst[followers.item]) + '\t' + rounded(asSecond[followers.item]);
    char separator = '\t';
    for (const auto &[next, uses] : followers.uses)
      (file += std::exchange(separator, ' ')).append(next) += ' ' + rounded(uses);
    file += '\n';
  }
  writeFile(dataFolder + "/word_pairs.tsv", file);
}

void writeArticles(const CorpusText &corpus, const std::string &dataFolder) {
  std::string file = "word\ta\tan\n";
  for (const auto &[word, uses] : corpus.articles) {
    // The sound of the rest is never in doubt.
    bool mayStartWithVowel =
        std::string_view("bcdgjkpqtvwz").find(word[0] | 0x20) == std::string::npos;
    if (mayStartWithVowel && uses.a + uses.an >= kRepositoriesOfArticle)
      file += word + '\t' + std::to_string(uses.a) + '\t' + std::to_string(uses.an) + '\n';
  }
  writeFile(dataFolder + "/articles.tsv", file);
}

} // namespace spelld::tables
