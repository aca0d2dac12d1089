// Fits the model of spell/lexicon/context_shape.h, and writes context_model.tsv. Each word of the
// corpus is an example: it should fit its place better than its confusables and than random words.
#include "spell/lexicon/context_shape.h"
#include "tools/data/grammar/corpus_text.h"
#include "tools/tables/confusable_words.h"
#include "tools/tables/data_file.h"

#include <cmath>
#include <numeric>
#include <random>
#include <unordered_map>

namespace spelld::tables {
namespace {

using namespace spell;

/// The words with vectors of their own. Bounds the size of the file.
constexpr size_t kModelledWords = 11'000;
/// Bounds the time. A small corpus gets fewer examples, so that they are not learned by heart.
constexpr size_t kMostExamples = 30'000'000;
/// Words with a larger share of the text are often passed over, since they teach little more.
constexpr double kShareOfFrequentWord = 4e-4;
/// A repository with more items than this is sampled, so that it weighs little more than the rest.
constexpr double kItemsOfLargeRepository = 400'000;
/// Examples are taken in short runs from random places, which keeps memory fast and topics mixed.
constexpr size_t kRunLength = 24;
constexpr int kRandomAlternatives = 8;
constexpr float kVectorRate = 0.25;
constexpr float kLayerRate = 0.0012;
/// A smaller error is not worth the time that correcting it takes.
constexpr float kNegligibleError = 2e-4;

/// A row of the model: a mark, or a word by its rank.
using Symbol = uint16_t;
template <size_t Size> using Floats = std::array<float, Size>;
using Vector = Floats<kVectorSize>;

template <size_t Size> float dot(const Floats<Size> &left, const Floats<Size> &right) {
  return std::inner_product(left.begin(), left.end(), right.begin(), 0.0F);
}

template <size_t Size> void addScaled(Floats<Size> &sum, float factor, const Floats<Size> &addend) {
  for (size_t i = 0; i < Size; ++i)
    sum[i] += factor * addend[i];
}

float sigmoid(float logOdds) { return 1 / (1 + std::exp(-std::clamp(logOdds, -30.0F, 30.0F))); }

/// Takes smaller steps the more it has seen (AdaGrad), so that rare words are learned too.
struct LearnedVector {
  Vector values{};
  float squaredErrors = 0.02;

  void improve(float rate, float factor, const Vector &direction) {
    squaredErrors += factor * factor * dot(direction, direction) / kVectorSize;
    addScaled(values, rate * factor / std::sqrt(squaredErrors), direction);
  }
};

struct ModelRow {
  std::string spelling;
  LearnedVector asNeighbour;
  LearnedVector own;
  /// The chance that one of its uses becomes an example, and the log of its number of examples.
  float sampling = 0;
  float logExamples = 0;
  std::vector<Symbol> confusables;
};

struct HiddenUnit {
  Floats<kInputSize> input;
  Vector output;
};

/// The marks, then the words that the most repositories use.
std::vector<Item> chooseItems(const CorpusText &corpus) {
  std::vector<float> spread(corpus.spellings.size());
  for (const std::vector<Item> &items : corpus.repositories) {
    std::vector<int> uses(spread.size());
    for (Item item : items)
      spread[item] += 1.0F / ++uses[item];
  }
  std::vector<Item> items(spread.size());
  std::iota(items.begin(), items.end(), 0);
  std::ranges::stable_sort(items.begin() + kMarkNames.size(), items.end(), std::greater(),
                           [&](Item item) { return spread[item]; });
  items.resize(std::min(items.size(), kMarkNames.size() + kModelledWords));
  return items;
}

template <size_t Size> std::string numbersOf(const Floats<Size> &values, int steps, long limit) {
  std::string numbers;
  for (float value : values)
    numbers += (numbers.empty() ? '\t' : ' ') +
               std::to_string(std::clamp(std::lround(value * steps), -limit, limit));
  return numbers;
}

class Fitter {
public:
  // NOLINTNEXTLINE(bugprone-random-generator-seed): each run should give the same model.
  Fitter(const CorpusText &corpus, const std::string &dataFolder) {
    readText(corpus);
    setSampling();
    setConfusables(dataFolder);
    for (ModelRow &row : rows_)
      randomize(row.asNeighbour.values, 0.3);
    for (HiddenUnit &unit : units_) {
      randomize(unit.input, 0.12);
      randomize(unit.output, 0.15);
    }
  }

  void fit() {
    size_t examples = std::min(kMostExamples, runStarts_.size() * kRunLength);
    for (size_t done = 0; done < examples;) {
      size_t start = runStarts_[random_() % runStarts_.size()];
      pace_ = 1 - static_cast<float>(done) / examples;
      for (size_t at = start; at < start + kRunLength; ++at) {
        if (chance() >= rows_[text_[at]].sampling)
          continue;
        learn(at);
        ++done;
      }
    }
  }

  std::string file() const {
    std::map<std::string, std::string> lines;
    for (const ModelRow &row : rows_)
      lines[row.spelling] = numbersOf(row.asNeighbour.values, kVectorSteps, INT8_MAX) +
                            numbersOf(row.own.values, kVectorSteps, INT8_MAX);
    for (size_t unit = 0; unit < kHiddenSize; ++unit)
      lines[std::string("#").append(std::to_string(unit))] =
          numbersOf(units_[unit].input, kLayerSteps, INT16_MAX) +
          numbersOf(units_[unit].output, kLayerSteps, INT16_MAX);
    std::string file = "row\tinput\toutput\n";
    for (const auto &[name, numbers] : lines)
      file += name + numbers + '\n';
    return file;
  }

private:
  /// The standard distributions differ between libraries.
  float chance() { return static_cast<float>(random_()) / static_cast<float>(std::mt19937::max()); }

  template <size_t Size> void randomize(Floats<Size> &values, float limit) {
    for (float &value : values)
      value = (2 * chance() - 1) * limit;
  }

  void readText(const CorpusText &corpus) {
    std::vector<Symbol> symbols(corpus.spellings.size());
    for (Item item = 0; item < symbols.size(); ++item)
      symbols[item] = itemOf(standInForRare(corpus.spellings[item]));
    for (Item item : chooseItems(corpus)) {
      symbols[item] = rows_.size();
      rows_.push_back({corpus.spellings[item]});
    }
    for (const std::vector<Item> &items : corpus.repositories) {
      double share = std::sqrt(kItemsOfLargeRepository / items.size());
      for (size_t at = kReach; at + kRunLength + kReach <= items.size(); at += kRunLength)
        if (chance() < share)
          runStarts_.push_back(text_.size() + at);
      for (Item item : items)
        text_.push_back(symbols[item]);
    }
    if (runStarts_.empty() || rows_.size() == kMarkNames.size())
      throw std::runtime_error("the corpus holds too little text");
  }

  void setSampling() {
    std::vector<double> uses(rows_.size(), 1);
    for (size_t start : runStarts_)
      for (size_t at = start; at < start + kRunLength; ++at)
        ++uses[text_[at]];
    double frequent = kShareOfFrequentWord * runStarts_.size() * kRunLength;
    constexpr int kExamplesForEachAlternative = 16;
    for (size_t symbol = kMarkNames.size(); symbol < rows_.size(); ++symbol) {
      ModelRow &row = rows_[symbol];
      row.sampling = std::min(1.0, std::sqrt(frequent / uses[symbol]));
      double examples = uses[symbol] * row.sampling;
      row.logExamples = std::log(examples);
      alternatives_.insert(alternatives_.end(), std::ceil(examples / kExamplesForEachAlternative),
                           symbol);
    }
  }

  void setConfusables(const std::string &dataFolder) {
    std::unordered_map<std::string, Symbol> symbols;
    std::unordered_set<std::string> words;
    for (size_t symbol = kMarkNames.size(); symbol < rows_.size(); ++symbol) {
      symbols[rows_[symbol].spelling] = symbol;
      words.insert(rows_[symbol].spelling);
    }
    // Each must alternative the other, or the model would learn to favour one.
    Confusables pairs = findConfusables(words, dataFolder);
    for (const auto &[pair, likeness] : pairs) {
      const auto &[typed, meant] = pair;
      if (!words.contains(typed))
        continue;
      rows_[symbols[typed]].confusables.push_back(symbols[meant]);
      if (!pairs.contains({meant, typed}))
        rows_[symbols[meant]].confusables.push_back(symbols[typed]);
    }
  }

  LearnedVector &neighbour(size_t at, size_t place) {
    return rows_[text_[at - kReach + place + (place < kReach ? 0 : 1)]].asNeighbour;
  }

  void learn(size_t at) {
    Floats<kInputSize> input;
    for (size_t place = 0; place < 2 * kReach; ++place)
      std::ranges::copy(neighbour(at, place).values, &input[place * kVectorSize]);
    Floats<kHiddenSize> levels;
    Vector expected{};
    for (size_t unit = 0; unit < kHiddenSize; ++unit) {
      levels[unit] = std::max(0.0F, dot(input, units_[unit].input));
      addScaled(expected, levels[unit], units_[unit].output);
    }
    expected.back() = 1; // So a word's last number is its bias.

    Vector wanted = compareWithAlternatives(rows_[text_[at]], expected);
    wanted.back() = 0;

    Floats<kInputSize> wantedInput{};
    for (size_t unit = 0; unit < kHiddenSize; ++unit) {
      if (levels[unit] == 0)
        continue;
      float wantedLevel = dot(wanted, units_[unit].output);
      addScaled(units_[unit].output, kLayerRate * pace_ * levels[unit], wanted);
      addScaled(wantedInput, wantedLevel, units_[unit].input);
      addScaled(units_[unit].input, kLayerRate * pace_ * wantedLevel, input);
    }
    for (size_t place = 0; place < 2 * kReach; ++place) {
      std::copy_n(&wantedInput[place * kVectorSize], kVectorSize, wanted.begin());
      neighbour(at, place).improve(kVectorRate * pace_, 1, wanted);
    }
  }

  /// Improves the words' own vectors, and returns the way in which `expected` should change.
  /// Random alternatives make a fit the log of how much likelier the word is here than anywhere.
  Vector compareWithAlternatives(ModelRow &word, const Vector &expected) {
    Vector wanted{};
    auto push = [&](ModelRow &row, float error) {
      if (std::abs(error) < kNegligibleError)
        return;
      addScaled(wanted, error, row.own.values);
      row.own.improve(kVectorRate * pace_, error, expected);
    };
    const float oddsOfAlternative = std::log(static_cast<float>(kRandomAlternatives));
    float fit = dot(expected, word.own.values);
    float wordError = sigmoid(oddsOfAlternative - fit);
    for (int i = 0; i < kRandomAlternatives; ++i) {
      ModelRow &alternative = rows_[alternatives_[random_() % alternatives_.size()]];
      push(alternative, -sigmoid(dot(expected, alternative.own.values) - oddsOfAlternative));
    }
    for (Symbol symbol : word.confusables) {
      ModelRow &alternative = rows_[symbol];
      float error = sigmoid(dot(expected, alternative.own.values) + alternative.logExamples - fit -
                            word.logExamples);
      push(alternative, -error);
      wordError += error;
    }
    push(word, wordError);
    return wanted;
  }

  std::vector<ModelRow> rows_;
  std::vector<HiddenUnit> units_ = std::vector<HiddenUnit>(kHiddenSize);
  std::vector<Symbol> text_;
  std::vector<size_t> runStarts_;
  /// Each word, as often as it is an example.
  std::vector<Symbol> alternatives_;
  std::mt19937 random_;
  /// Falls from 1 to 0.
  float pace_ = 1;
};

} // namespace

void writeContextModel(const CorpusText &corpus, const std::string &dataFolder) {
  Fitter fitter(corpus, dataFolder);
  fitter.fit();
  writeFile(dataFolder + "/context_model.tsv", fitter.file());
}

} // namespace spelld::tables
