#include "tools/data/grammar/passages.h"

#include "spell/syntax/lexer.h"
#include "spell/words/splitter.h"

#include <fstream>
#include <sstream>

namespace spelld::tables {
namespace {

using namespace spell;

class PassageCutter {
public:
  PassageCutter(std::string_view text, const PassageVisitor &visit) : text_(text), visit_(visit) {}

  void addLine(const std::vector<Span> &spans) {
    bool hasWords = false;
    for (const Span &span : spans) {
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
    if (!passage_.empty())
      visit_(text_, passage_, lineStarts_);
    passage_.clear();
    lineStarts_.clear();
  }

private:
  std::string_view text_;
  const PassageVisitor &visit_;
  std::vector<Word> words_;
  std::vector<Token> passage_;
  std::vector<size_t> lineStarts_;
};

} // namespace

void readPassages(const std::filesystem::path &path, const PassageVisitor &visit) {
  std::ifstream file(path, std::ios::binary);
  if (!file)
    throw std::runtime_error("cannot read " + path.string());
  std::string text = (std::ostringstream() << file.rdbuf()).str();
  const Language &language = languageOf(path.string(), text);
  PassageCutter cutter(text, visit);
  LexerState state;
  std::vector<Span> spans;
  for (uint32_t lineBegin = 0; lineBegin < text.size();) {
    spans.clear();
    lineBegin = lexLine(language, text, lineBegin, state, spans).next;
    cutter.addLine(spans);
  }
  cutter.endPassage();
}

std::set<std::filesystem::path> filesUnder(const std::filesystem::path &folder) {
  std::set<std::filesystem::path> paths;
  for (const auto &entry : std::filesystem::recursive_directory_iterator(folder))
    if (entry.is_regular_file())
      paths.insert(entry.path());
  return paths;
}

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

} // namespace spelld::tables
