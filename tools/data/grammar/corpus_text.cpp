#include "tools/data/grammar/corpus_text.h"

#include "spell/lexicon/keyed_table.h"
#include "spell/syntax/lexer.h"
#include "tools/tables/word_facts.h"

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <utility>

namespace spelld::tables {
namespace {

using namespace spell;
namespace fs = std::filesystem;

/// Fewer plain words than this are a label, not a sentence.
constexpr int kWordsOfSentence = 3;
/// A line this long that two repositories share was copied, as licences are.
constexpr size_t kWordsOfCopiedLine = 8;

/// In lower case, with the plain apostrophe.
std::string plainSpelling(std::string_view written) {
  constexpr std::string_view kCurlyApostrophe = "’";
  std::string word(written);
  if (size_t at = word.find(kCurlyApostrophe); at != std::string::npos)
    word.replace(at, kCurlyApostrophe.size(), "'");
  std::erase(word, '\\');
  for (char &letter : word)
    letter |= 0x20;
  return word;
}

class CorpusReader {
public:
  CorpusReader() { corpus_.spellings.assign(kMarkNames.begin(), kMarkNames.end()); }

  void readRepository(const std::string &folder) {
    corpus_.repositories.emplace_back();
    std::set<fs::path> paths;
    for (const auto &entry : fs::recursive_directory_iterator(folder))
      if (entry.is_regular_file())
        paths.insert(entry.path());
    for (const fs::path &path : paths)
      readFile(path);
    for (const auto &[word, isAn] : articles_)
      ++(isAn ? corpus_.articles[word].an : corpus_.articles[word].a);
    articles_.clear();
  }

  CorpusText finish() { return std::move(corpus_); }

private:
  void readFile(const fs::path &path) {
    text_ = (std::ostringstream() << std::ifstream(path, std::ios::binary).rdbuf()).str();
    const Language &language = languageOf(path.string(), text_);
    LexerState state;
    for (uint32_t lineBegin = 0; lineBegin < text_.size();) {
      spans_.clear();
      lineBegin = lexLine(language, text_, lineBegin, state, spans_);
      readLine();
    }
    endPassage();
  }

  void readLine() {
    bool hasWords = false;
    for (const Span &span : spans_) {
      if (!passage_.empty() && passage_.back().context != span.context)
        endPassage();
      if (span.context == Context::Identifier)
        continue;
      words_.clear();
      splitWords(text_, span, words_);
      if (!words_.empty() && !hasWords)
        lineStarts_.push_back(passage_.size());
      hasWords |= !words_.empty();
      for (const Word &word : words_)
        passage_.push_back({word, kNoWord, span.context, span.code, false, &word == words_.data()});
      if (span.context == Context::String)
        endPassage();
    }
    if (!hasWords)
      endPassage();
  }

  void endPassage() {
    if (std::ranges::count_if(passage_, &Token::isPlain) >= kWordsOfSentence) {
      lineStarts_.push_back(passage_.size());
      size_t begin = 0;
      for (size_t end : lineStarts_) {
        if (end > begin)
          addLine(begin, end);
        begin = end;
      }
    }
    passage_.clear();
    lineStarts_.clear();
  }

  void addLine(size_t begin, size_t end) {
    std::vector<Item> &items = corpus_.repositories.back();
    if (!isNewLine(Passage(passage_).subspan(begin, end - begin))) {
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

  std::string text_;
  std::vector<Span> spans_;
  std::vector<Word> words_;
  std::vector<Token> passage_;
  std::vector<size_t> lineStarts_;
};

} // namespace

CorpusText readCorpusText(const std::vector<std::string> &folders) {
  CorpusReader reader;
  for (const std::string &folder : folders)
    reader.readRepository(folder);
  return reader.finish();
}

} // namespace spelld::tables
