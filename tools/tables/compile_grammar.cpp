// compile_grammar DATA_FOLDER OUTPUT: writes the table of spell/lexicon/grammar_table.h.
#include "spell/rules/evidence/marks.h"
#include "tools/tables/confusion_filter.h"
#include "tools/tables/data_file.h"
#include "tools/tables/tagger.h"

#include <charconv>
#include <cstring>
#include <iostream>

namespace spelld::tables {
namespace {

using namespace spell;

uint8_t toSteps(const std::string &count) {
  return std::min(255.0, std::round(std::log1p(std::stod(count)) * kFrequencySteps));
}

template <typename Numbers> void parseNumbers(std::string_view text, Numbers &numbers) {
  for (auto &number : numbers) {
    auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc())
      throw std::runtime_error("context_model.tsv does not have the shape of the model");
    text.remove_prefix(std::min<size_t>(end - text.data() + 1, text.size()));
  }
}

class GrammarWriter {
public:
  explicit GrammarWriter(const std::string &data) {
    readPairs(data + "/word_pairs.tsv");
    readArticles(data + "/articles.tsv");
    readModel(data + "/context_model.tsv");
    setRoles();
    taggedWords_ = tagWords(pairs_, data);
    AlternativesByTyped alternatives = findAlternatives(pairs_.words, data);
    addAlternatives(alternatives);
    confusionFilter_ = buildConfusionFilter(pairs_, alternatives);
  }

  std::string bytes() {
    std::string table(sizeof pairs_.header, '\0');
    pairs_.header.words = appendSection(table, pairs_.words);
    pairs_.header.taggedWords = appendSection(table, taggedWords_);
    pairs_.header.pairs = appendSection(table, pairs_.slots);
    pairs_.header.alternatives = appendSection(table, alternatives_);
    pairs_.header.confusionFilter = appendSection(table, confusionFilter_);
    pairs_.header.rows = appendSection(table, rows_);
    pairs_.header.articles = appendSection(table, articles_);
    pairs_.header.articleCount = articles_.size();
    std::memcpy(table.data(), &pairs_.header, sizeof pairs_.header);
    return table;
  }

private:
  void readPairs(const std::string &path) {
    double allUses = 0;
    pairs_.header.fewestPairUses = INFINITY;
    for (const Row &row : readRows(path)) {
      allUses += std::stod(row.at(1));
      WordId first = findWord(row[0]);
      if (!isTrusted(first))
        continue;
      pairs_.words[first].firstSteps = toSteps(row[1]);
      pairs_.words[first].secondSteps = toSteps(row.at(2));
      Row followers = row.size() > 3 ? splitAt(row[3], ' ') : Row();
      for (size_t i = 0; i + 1 < followers.size(); i += 2)
        if (WordId second = findWord(followers[i]); isTrusted(second))
          addPair(first, second, followers[i + 1]);
    }
    pairs_.header.logPairUses = std::log(allUses);
  }

  void addPair(WordId first, WordId second, const std::string &uses) {
    pairs_.header.fewestPairUses = std::min(pairs_.header.fewestPairUses, std::stof(uses));
    uint64_t hash = hashPair(first, second);
    pairs_.slots[slotOfPair(pairs_.slots.data(), hash)] = {pairCheckOf(hash), toSteps(uses)};
    pairs_.known.emplace_back(first, second);
    if (pairs_.known.size() > kPairSlots / 2)
      throw std::runtime_error("too many word pairs for the table");
  }

  void readArticles(const std::string &path) {
    for (const Row &row : readRows(path))
      articles_.push_back({hashExactly(row.at(0)), static_cast<uint32_t>(std::stoi(row.at(1))),
                           static_cast<uint32_t>(std::stoi(row.at(2)))});
    std::ranges::sort(articles_, {}, &ArticleUses::key);
  }

  void readModel(const std::string &path) {
    std::map<WordId, ModelRow> byFrequency;
    for (const Row &row : readRows(path)) {
      auto parse = [&](auto &input, auto &output) {
        parseNumbers(row.at(1), input);
        parseNumbers(row.at(2), output);
      };
      const auto *mark = std::ranges::find(kMarkNames, row.at(0));
      if (row[0].starts_with('#')) {
        HiddenUnit &unit = pairs_.header.units.at(std::stoi(row[0].substr(1)));
        parse(unit.input, unit.output);
      } else if (mark != kMarkNames.end()) {
        ModelRow &vectors = rows_[mark - kMarkNames.begin()];
        parse(vectors.asNeighbour, vectors.own);
      } else if (WordId id = findWord(row[0]); isTrusted(id)) {
        parse(byFrequency[id].asNeighbour, byFrequency[id].own);
      }
    }
    for (const auto &[id, vectors] : byFrequency) {
      pairs_.words[id].row = rows_.size();
      rows_.push_back(vectors);
    }
  }

  void addAlternatives(const AlternativesByTyped &alternatives) {
    for (const auto &[typed, ofTyped] : alternatives) {
      pairs_.words[typed].firstAlternative = alternatives_.size();
      pairs_.words[typed].alternativeCount = ofTyped.size();
      alternatives_.insert(alternatives_.end(), ofTyped.begin(), ofTyped.end());
    }
  }

  /// The words that a word follows tell its part of speech.
  WordClass roleByCounts(WordId id) const {
    auto fitAfter = [&](std::string_view word) { return pairs_.fitOf(findWord(word), id); };
    constexpr float kSeldom = -1;
    // A mass noun such as `support` seldom has an article.
    bool isNoun = fitAfter("the") >= kSeldom || fitAfter("no") > 0 || fitAfter("have") > 0;
    if (fitAfter("to") > 0 && fitAfter("be") <= 0)
      return isNoun ? WordClass::VerbOrNoun : WordClass::OnlyVerb;
    return textOf(id).ends_with("ly") ? WordClass::Adverb : WordClass::Other;
  }

  void setRoles() {
    auto assign = [&](WordClass wordClass, const std::string &words) {
      for (const std::string &word : splitAt(words, ' '))
        pairs_.words.at(findWord(word)).wordClass = wordClass;
    };
    for (WordId id = 0; id < pairs_.words.size(); ++id)
      pairs_.words[id].wordClass = roleByCounts(id);
    assign(WordClass::Adverb, "not never already also just always only now ever then yet still");
    assign(WordClass::Auxiliary, "be been being is are was were isn't aren't wasn't weren't have "
                                 "has had having haven't hasn't hadn't we've you've i've they've");
    assign(WordClass::Article, "a an the");
    pairs_.header.a = findWord("a");
    pairs_.header.an = findWord("an");
    pairs_.header.the = findWord("the");
  }

  PairTable pairs_;
  std::vector<TaggedWord> taggedWords_;
  std::vector<ArticleUses> articles_;
  std::vector<ModelRow> rows_ = std::vector<ModelRow>(kMarkNames.size());
  std::vector<Alternative> alternatives_;
  std::vector<uint64_t> confusionFilter_;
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
