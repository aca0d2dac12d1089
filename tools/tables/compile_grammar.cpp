// compile_grammar DATA_FOLDER OUTPUT: writes the table of spell/grammar/grammar_table.h.
#include "spell/grammar/confusion_screen.h"
#include "spell/grammar/grammar_table.h"
#include "spell/grammar/marks.h"
#include "tools/tables/data_file.h"
#include "tools/tables/rivals.h"

#include <charconv>
#include <cstring>
#include <iostream>

namespace spelld::tables {
namespace {

using namespace spell;

uint8_t toSteps(const std::string &count) {
  return std::min(255.0, std::round(std::log1p(std::stod(count)) * kFrequencySteps));
}

/// Whether the gain on one side is enough to pass the screen.
bool isSuspicious(const Rival &rival, float gain, bool afterAuxiliary) {
  using namespace confusion;
  float odds = rival.roughOdds + kPairGain * gain +
               (rival.isParticiple && afterAuxiliary ? kParticipleAfterAuxiliary : 0);
  return gain >= rival.leastGain() && odds >= kLeastRoughOdds;
}

/// Whether the slip is made often enough in a pair with these `logUses` to earn room in the filter.
/// The fuller the filter, the more ordinary words it passes by chance.
bool isWorthRoom(const Rival &rival, float logUses) {
  constexpr float kUnseenFixes = 0.5;
  constexpr float kLeastLogFixesInPair = -6;
  float logShareOfPair = logUses - entryOf(rival.id).textFrequency();
  return std::log(rival.fixes + kUnseenFixes) + logShareOfPair >= kLeastLogFixesInPair;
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
    addRivals(data);
    addSuspicions();
    suspectVerbsAfterAuxiliaries();
  }

  std::string bytes() {
    std::string table(sizeof header_, '\0');
    header_.words = appendSection(table, words_);
    header_.pairs = appendSection(table, pairs_);
    header_.rivals = appendSection(table, rivals_);
    header_.suspicions = appendSection(table, suspicions_);
    header_.rows = appendSection(table, rows_);
    header_.articles = appendSection(table, articles_);
    header_.articleCount = articles_.size();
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
    pairs_[slotOfPair(pairs_.data(), hash)] = {pairCheckOf(hash), toSteps(uses)};
    knownPairs_.emplace_back(first, second);
    if (knownPairs_.size() > kPairSlots / 2)
      throw std::runtime_error("too many word pairs for the table");
  }

  float logUsesOf(WordId first, WordId second) const {
    return pairs_[slotOfPair(pairs_.data(), hashPair(first, second))].steps / kFrequencySteps;
  }

  float fitOf(WordId first, WordId second) const {
    return fitOfPair(header_, words_[first], words_[second], logUsesOf(first, second));
  }

  void readArticles(const std::string &path) {
    for (const Row &row : readRows(path))
      articles_.push_back({hashExactly(row.at(0)), static_cast<uint16_t>(std::stoi(row.at(1))),
                           static_cast<uint16_t>(std::stoi(row.at(2)))});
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
        HiddenUnit &unit = header_.units.at(std::stoi(row[0].substr(1)));
        parse(unit.input, unit.output);
      } else if (mark != kMarkNames.end()) {
        ModelRow &vectors = rows_[mark - kMarkNames.begin()];
        parse(vectors.asNeighbour, vectors.own);
      } else if (WordId id = findWord(row[0]); isTrusted(id)) {
        parse(byFrequency[id].asNeighbour, byFrequency[id].own);
      }
    }
    for (const auto &[id, vectors] : byFrequency) {
      words_[id].row = rows_.size();
      rows_.push_back(vectors);
    }
  }

  void addRivals(const std::string &data) {
    for (const auto &[typed, rivals] : findRivals(words_, data)) {
      words_[typed].firstRival = rivals_.size();
      words_[typed].rivalCount = rivals.size();
      for (const Rival &rival : rivals) {
        rivals_.push_back(rival);
        typedFor_[rival.id].emplace_back(typed, rival);
      }
    }
  }

  /// Puts each word that may be typed for another in its place in each known pair.
  void addSuspicions() {
    for (auto [first, second] : knownPairs_) {
      float fit = fitOf(first, second);
      float logUses = logUsesOf(first, second);
      for (const auto &[typed, rival] : typedFor_[first])
        if (isWorthRoom(rival, logUses) && isSuspicious(rival, fit - fitOf(typed, second), false))
          suspect(typed, second, PairSide::First);
      WordRole role = words_[first].role;
      bool afterAuxiliary = role == WordRole::Auxiliary || role == WordRole::Adverb;
      for (const auto &[typed, rival] : typedFor_[second])
        if (isWorthRoom(rival, logUses) &&
            isSuspicious(rival, fit - fitOf(first, typed), afterAuxiliary))
          suspect(first, typed, PairSide::Second);
    }
  }

  /// These are suspect even if the corpus never has their participles in the same place.
  void suspectVerbsAfterAuxiliaries() {
    constexpr float kFrequencyOfCommonAdverb = 7.5;
    std::vector<WordId> verbs;
    for (WordId id = 0; id < words_.size(); ++id)
      if (words_[id].role == WordRole::OnlyVerb)
        verbs.push_back(id);
    for (WordId id = 0; id < words_.size(); ++id)
      if (words_[id].role == WordRole::Auxiliary ||
          (words_[id].role == WordRole::Adverb &&
           entryOf(id).textFrequency() >= kFrequencyOfCommonAdverb))
        for (WordId verb : verbs)
          suspect(id, verb, PairSide::Second);
  }

  void suspect(WordId first, WordId second, PairSide side) {
    uint64_t hash = hashPair(first, second);
    suspicions_[hash % kSuspicionCells] |= suspicionBitsOf(hash, side);
  }

  /// The words that a word follows tell its part of speech.
  WordRole roleByCounts(WordId id) const {
    auto fitAfter = [&](std::string_view word) { return fitOf(findWord(word), id); };
    constexpr float kSeldom = -1;
    // A mass noun such as `support` seldom has an article.
    bool isNoun = fitAfter("the") >= kSeldom || fitAfter("no") > 0 || fitAfter("have") > 0;
    if (fitAfter("to") > 0 && fitAfter("be") <= 0)
      return isNoun ? WordRole::VerbOrNoun : WordRole::OnlyVerb;
    return textOf(id).ends_with("ly") ? WordRole::Adverb : WordRole::Other;
  }

  void setRoles() {
    auto assign = [&](WordRole role, const std::string &words) {
      for (const std::string &word : splitAt(words, ' '))
        words_.at(findWord(word)).role = role;
    };
    for (WordId id = 0; id < words_.size(); ++id)
      words_[id].role = roleByCounts(id);
    assign(WordRole::Adverb, "not never already also just always only now ever then yet still");
    assign(WordRole::Auxiliary, "be been being is are was were isn't aren't wasn't weren't have "
                                "has had having haven't hasn't hadn't we've you've i've they've");
    assign(WordRole::Article, "a an the");
    header_.a = findWord("a");
    header_.an = findWord("an");
    header_.the = findWord("the");
  }

  GrammarHeader header_{};
  std::vector<WordGrammar> words_ = std::vector<WordGrammar>(tableHeader().trustedWords);
  std::vector<PairSlot> pairs_ = std::vector<PairSlot>(kPairSlots);
  std::vector<ArticleUses> articles_;
  std::vector<ModelRow> rows_ = std::vector<ModelRow>(kMarkNames.size());
  std::vector<Rival> rivals_;
  std::vector<uint64_t> suspicions_ = std::vector<uint64_t>(kSuspicionCells);

  std::vector<std::pair<WordId, WordId>> knownPairs_;
  /// By the word meant.
  std::vector<std::vector<std::pair<WordId, Rival>>> typedFor_{words_.size()};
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
