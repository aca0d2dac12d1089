// compile_words DATA_FOLDER HUNSPELL_STEM OUTPUT: writes the table of spell/lexicon/table_format.h.
#include "tools/tables/data_file.h"
#include "tools/tables/word_facts.h"

#include <cmath>
#include <cstring>
#include <iostream>
#include <numeric>

namespace spelld::tables {
namespace {

using namespace spell;

uint8_t toByte(double value) { return std::min(255.0, std::round(value)); }
uint8_t toSteps(double count) { return toByte(std::log1p(count) * kFrequencySteps); }

/// The columns of a word table, summed over the code and the books.
struct Counts {
  double projects = 0, established = 0, text = 0, code = 0, capitalizedText = 0;
};

Words readCounts(const std::string &data) {
  // A book is edited, so a word that it repeats is surer to be right than one in a program.
  constexpr double kWeightOfBook = 3;
  std::unordered_map<std::string, Counts> totals;
  for (const auto &[file, weight] :
       {std::pair("/words.tsv", 1.0), std::pair("/book_words.tsv", kWeightOfBook)})
    for (const Row &row : readRows(data + file)) {
      if (!fitsTable(row.at(0)))
        continue;
      Counts &counts = totals[row[0]];
      counts.projects += std::stod(row.at(1));
      counts.established += weight * std::stod(row.at(2));
      counts.text += std::stod(row.at(3));
      counts.code += std::stod(row.at(4));
      counts.capitalizedText += std::stod(row.at(3)) * std::stod(row.at(5));
    }
  Words words;
  for (const auto &[word, counts] : totals) {
    WordEntry &entry = words[word].entry;
    entry.projects = toByte(counts.projects);
    entry.established = toByte(counts.established);
    entry.textSteps = toSteps(counts.text);
    entry.codeSteps = toSteps(counts.code);
    entry.capitalizedPercent = toByte(counts.capitalizedText / std::max(counts.text, 1.0));
  }
  return words;
}

Words readWords(const std::string &data, const std::string &hunspellStem) {
  Words words = readCounts(data);
  for (const Row &row : readRows(data + "/misspellings.tsv")) {
    if (!fitsTable(row.at(0)) || row.at(1).size() > kLongestTableWord)
      continue;
    WordFacts &facts = words[row[0]];
    facts.corrections[row[1]] = std::stoi(row.at(2));
    facts.entry.fixes = toByte(facts.entry.fixes + facts.corrections[row[1]]);
  }
  addHunspellWords(hunspellStem, words);
  addBritishSpellings(data + "/british.tsv", words);
  addWrongInflections(data + "/irregular_forms.tsv", words);
  markOffensiveWords(data + "/offensive.tsv", words);
  return words;
}

/// Whether projects correct the word so often, for how much they use it, that the judge should look
/// at it. `then` is corrected often too, but is right far more often.
bool isOftenCorrected(const WordEntry &entry) {
  if (entry.english)
    return entry.fixes >= 2 && entry.fixes * 4 >= entry.established && !entry.british &&
           entry.fixes * 40 >= std::exp(entry.textFrequency());
  return entry.fixes * 12 >= entry.established && entry.fixes > 0;
}

bool deservesTrust(const std::string &word, const WordEntry &entry) {
  constexpr size_t kTooShortToJudge = 2;
  constexpr int kWidelyEstablished = 8;
  if (word.size() <= kTooShortToJudge)
    return true;
  return !isOftenCorrected(entry) &&
         (entry.english || (entry.established >= kWidelyEstablished && !entry.misinflected));
}

/// How many letters may be missing from a word's search keys; 0 if it is never suggested.
int searchDepth(const std::string &word, const WordEntry &entry) {
  constexpr int kEstablishedJargon = 3;
  bool isWord = entry.english || deservesTrust(word, entry) ||
                (entry.established >= kEstablishedJargon && entry.fixes == 0);
  if (!isWord || entry.offensive || word.size() < 2)
    return 0;
  return word.size() > 5 && entry.projects >= kEstablishedJargon ? 2 : 1;
}

class TableWriter {
public:
  explicit TableWriter(const Words &words) {
    for (const auto &word : words)
      order_.push_back(&word);
    std::ranges::sort(order_, {}, [](const Words::value_type *word) {
      const WordEntry &entry = word->second.entry;
      return std::tuple(!deservesTrust(word->first, entry), -entry.frequency(),
                        std::string_view(word->first));
    });
    if (order_.size() >= kWordSlots * 2 / 3)
      throw std::runtime_error("too many words for the table");
    header_.commonSlots.fill({WordSlot{0, kNoWord}, WordSlot{0, kNoWord}});
    header_.slips = countSlips(words);
    header_.letterSteps = countLetterSequences(words);
    for (const auto *word : order_)
      add(word->first, word->second, words);
  }

  std::string bytes() {
    std::string table(sizeof header_, '\0');
    header_.entries = appendSection(table, entries_);
    header_.letterSets = appendSection(table, letterSets_);
    header_.slots = appendSection(table, slots_);
    header_.text = appendSection(table, text_);
    header_.corrections = appendSection(table, corrections_);
    header_.correctionCount = corrections_.size();
    header_.variants = appendSection(table, variants_);
    header_.variantCount = variants_.size();
    appendSearchIndex(table);
    header_.fingerprint = hashExactly(text_) + header_.trustedWords;
    std::memcpy(table.data(), &header_, sizeof header_);
    return table;
  }

private:
  void add(const std::string &word, const WordFacts &facts, const Words &words) {
    WordId id = entries_.size();
    WordEntry &entry = entries_.emplace_back(facts.entry);
    entry.textOffset = store(word);
    entry.length = word.size();
    letterSets_.push_back(letterSet(word));
    header_.trustedWords += deservesTrust(word, entry);

    uint64_t hash = hashWord(word);
    uint32_t at = hash;
    while (slots_[at % kWordSlots].id != kNoWord)
      ++at;
    slots_[at % kWordSlots] = {static_cast<uint32_t>(hash >> 32), id};
    auto &common = header_.commonSlots[hash % kCommonSlots];
    if (common[1].id == kNoWord)
      common[common[0].id != kNoWord] = slots_[at % kWordSlots];

    for (const auto &[correction, projects] : facts.corrections)
      if (isWorthSuggesting(correction, words))
        corrections_.push_back({id, store(correction), toByte(correction.size()), toByte(projects),
                                facts.rightInflections.contains(correction)});
    if (!facts.otherSpelling.empty())
      variants_.push_back({id, store(facts.otherSpelling), toByte(facts.otherSpelling.size())});
    if (int depth = searchDepth(word, entry))
      forEachSearchKey(word, depth, [&](uint64_t key) {
        postings_.emplace_back(bucketOf(key), Posting{id, entry.length, checkOf(key)});
      });
  }

  /// Some fixes put one misspelling in place of another.
  static bool isWorthSuggesting(const std::string &correction, const Words &words) {
    return std::ranges::all_of(splitAt(correction, ' '), [&](const std::string &part) {
      auto found = words.find(part);
      if (found == words.end() || found->second.entry.offensive)
        return false;
      return deservesTrust(part, found->second.entry) || found->second.entry.english ||
             found->second.entry.fixes == 0;
    });
  }

  uint32_t store(const std::string &text) {
    text_ += text;
    return text_.size() - text.size();
  }

  void appendSearchIndex(std::string &table) {
    std::vector<uint32_t> starts(kPostingBuckets + 1);
    for (const auto &[bucket, posting] : postings_)
      ++starts[bucket + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    header_.bucketStarts = appendSection(table, starts);
    std::vector<Posting> sorted(postings_.size());
    for (const auto &[bucket, posting] : postings_)
      sorted[starts[bucket]++] = posting;
    header_.postings = appendSection(table, sorted);
  }

  std::vector<const Words::value_type *> order_;
  TableHeader header_{};
  std::vector<WordEntry> entries_;
  std::vector<uint32_t> letterSets_;
  std::vector<WordSlot> slots_ = std::vector<WordSlot>(kWordSlots, {0, kNoWord});
  std::string text_;
  std::vector<Replacement> corrections_;
  std::vector<Replacement> variants_;
  std::vector<std::pair<uint32_t, Posting>> postings_;
};

} // namespace
} // namespace spelld::tables

int main(int argc, char **argv) try {
  using namespace spelld::tables;
  if (argc != 4)
    throw std::runtime_error("usage: compile_words DATA_FOLDER HUNSPELL_STEM OUTPUT");
  Words words = readWords(argv[1], argv[2]);
  writeFile(argv[3], TableWriter(words).bytes());
} catch (const std::exception &error) {
  std::cerr << "compile_words: " << error.what() << '\n';
  return 1;
}
