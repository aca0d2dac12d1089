#include "tools/data/grammar/corpus_text.h"

#include "support/keyed_table.h"
#include "tools/data/grammar/passages.h"
#include "tools/tables/word_facts.h"

#include <set>
#include <utility>

namespace spelld::tables {
namespace {

using namespace spell;

/// Fewer plain words than this are a label, not a sentence.
constexpr int kWordsOfSentence = 3;
/// A line this long that two repositories share was copied, as licences are.
constexpr size_t kWordsOfCopiedLine = 8;

class CorpusReader {
public:
  CorpusReader() { corpus_.spellings.assign(kMarkNames.begin(), kMarkNames.end()); }

  void readRepository(const std::string &folder) {
    corpus_.repositories.emplace_back();
    for (const auto &path : filesUnder(folder))
      readPassages(path, std::bind_front(&CorpusReader::addPassage, this));
    for (const auto &[word, isAn] : articles_)
      ++(isAn ? corpus_.articles[word].an : corpus_.articles[word].a);
    articles_.clear();
  }

  CorpusText finish() { return std::move(corpus_); }

private:
  void addPassage(std::string_view text, Passage passage, std::span<const size_t> lineStarts) {
    if (std::ranges::count_if(passage, &Token::isPlain) < kWordsOfSentence)
      return;
    text_ = text;
    passage_ = passage;
    size_t begin = 0;
    for (size_t end : lineStarts)
      if (end > begin)
        addLine(std::exchange(begin, end), end);
    addLine(begin, passage.size());
  }

  void addLine(size_t begin, size_t end) {
    std::vector<Item> &items = corpus_.repositories.back();
    if (!isNewLine(passage_.subspan(begin, end - begin))) {
      if (!items.empty() && items.back() != itemOf(Mark::Code))
        items.push_back(itemOf(Mark::Code));
      return;
    }
    for (size_t index = begin; index < end; ++index) {
      if (continuesName(passage_, index))
        continue;
      for (Mark mark : marksBefore(text_, passage_, index))
        items.push_back(itemOf(mark));
      items.push_back(itemFor(passage_[index]));
      noteArticle(index);
    }
    if (end == passage_.size())
      for (Mark mark : marksBefore(text_, passage_, end))
        items.push_back(itemOf(mark));
  }

  /// Lines that differ only in their names and numbers are the same.
  bool isNewLine(Passage line) {
    uint64_t hash = 0;
    size_t words = 0;
    for (const Token &token : line)
      if (token.isPlain()) {
        hash = finishHash(hash + hashWord(token.textIn(text_)));
        ++words;
      }
    if (words == 0)
      return false;
    // The short last line of a sentence is new if the rest is.
    if (words < kWordsOfSentence && line.data() != passage_.data())
      return lastLineWasNew_;
    if (words < kWordsOfCopiedLine)
      hash += corpus_.repositories.size();
    return lastLineWasNew_ = !std::exchange(seenLines_[hash], true);
  }

  Item itemFor(const Token &token) {
    if (Mark mark = standInFor(text_, token); mark != Mark::None)
      return itemOf(mark);
    std::string word = plainSpelling(token.textIn(text_));
    if (!fitsTable(word))
      return itemOf(Mark::Rare);
    Item &item = itemsByHash_[hashExactly(word)];
    if (item == 0) {
      item = corpus_.spellings.size();
      corpus_.spellings.push_back(word);
    }
    return item;
  }

  void noteArticle(size_t index) {
    const Token &token = passage_[index];
    if (index == 0 || !passage_[index - 1].isPlain() || token.word.begin != token.word.nameBegin)
      return;
    std::string_view article = passage_[index - 1].textIn(text_);
    bool isAn = article == "an" || article == "An";
    if ((!isAn && article != "a") || !followsDirectly(text_, passage_, index))
      return;
    std::string_view written = token.textIn(text_);
    if (std::string word = plainSpelling(written); fitsTable(word))
      articles_.emplace(isInCapitals(written) ? written : word, isAn);
  }

  CorpusText corpus_;
  KeyedTable<Item> itemsByHash_;
  KeyedTable<bool> seenLines_;
  bool lastLineWasNew_ = false;
  /// Those of the current repository.
  std::set<std::pair<std::string, bool>> articles_;

  /// The passage being added.
  std::string_view text_;
  Passage passage_;
};

} // namespace

CorpusText readCorpusText(const std::vector<std::string> &folders) {
  CorpusReader reader;
  for (const std::string &folder : folders)
    reader.readRepository(folder);
  return reader.finish();
}

} // namespace spelld::tables
