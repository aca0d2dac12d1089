// Prints how often each word occurs in the files under a folder, as the checker itself reads them.

#include "spell/syntax/lexer.h"
#include "spell/words/splitter.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <unordered_map>

namespace {

using namespace spelld::spell;

constexpr size_t kMinWordLength = 2;
/// Longer runs of letters are names written without separators.
constexpr size_t kMaxWordLength = 30;
/// These end like a possessive, but are words of their own.
constexpr auto kContractions =
    std::to_array<std::string_view>({"he's", "here's", "how's", "it's", "let's", "she's", "that's",
                                     "there's", "what's", "where's", "who's"});

bool isCapital(char letter) { return letter >= 'A' && letter <= 'Z'; }

/// The word in lower case with plain apostrophes and no possessive; empty if it is not ASCII.
std::string normalize(std::string_view written) {
  constexpr std::string_view kCurlyApostrophe = "\u2019";
  std::string word;
  for (size_t i = 0; i < written.size(); ++i) {
    const char letter = written[i];
    if (isCapital(letter)) {
      word += static_cast<char>(letter - 'A' + 'a');
    } else if ((letter >= 'a' && letter <= 'z') || letter == '\'') {
      word += letter;
    } else if (written.substr(i).starts_with(kCurlyApostrophe)) {
      word += '\'';
      i += kCurlyApostrophe.size() - 1;
    } else if (letter != '\\') {
      return {};
    }
  }
  if (word.ends_with("'s") && std::ranges::find(kContractions, word) == kContractions.end())
    word.resize(word.size() - 2);
  return word;
}

class WordCounter {
public:
  void addFile(std::string_view path, std::string_view text) {
    ++currentFile_;
    const Language &language = languageOf(path, text);
    LexerState state;
    std::vector<Span> spans;
    std::vector<Word> words;
    for (uint32_t line = 0; line < text.size();) {
      spans.clear();
      line = lexLine(language, text, line, state, spans).next;
      for (const Span &span : spans) {
        words.clear();
        splitWords(text, span, words);
        for (const Word &word : words)
          addUse(text.substr(word.begin, word.end - word.begin), isCode(span, word));
      }
    }
  }

  /// One row a word, in no order: word, files, text uses, code uses, capitalized text uses.
  void print(std::ostream &output) const {
    for (const auto &[word, uses] : uses_)
      output << word << '\t' << uses.files << '\t' << uses.text << '\t' << uses.code << '\t'
             << uses.capitalized << '\n';
  }

private:
  struct Uses {
    size_t files = 0;
    size_t text = 0;
    size_t code = 0;
    size_t capitalized = 0;
    size_t lastFile = 0;
  };

  static bool isCode(const Span &span, const Word &word) {
    return span.context == Context::Identifier || span.code || word.symbol || word.isPartOfName();
  }

  void addUse(std::string_view written, bool code) {
    std::string word = normalize(written);
    if (word.size() < kMinWordLength || word.size() > kMaxWordLength)
      return;
    Uses &uses = uses_[std::move(word)];
    if (uses.lastFile != currentFile_)
      ++uses.files;
    uses.lastFile = currentFile_;
    ++(code ? uses.code : uses.text);
    if (!code && isCapital(written.front()))
      ++uses.capitalized;
  }

  std::unordered_map<std::string, Uses> uses_;
  size_t currentFile_ = 0;
};

std::string readFile(const std::filesystem::path &path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file)
    throw std::runtime_error("cannot read " + path.string());
  std::ostringstream text;
  text << file.rdbuf();
  return std::move(text).str();
}

} // namespace

int main(int argc, char **argv) try {
  if (argc != 2)
    throw std::invalid_argument("usage: count_words FOLDER");
  WordCounter counter;
  for (const auto &entry : std::filesystem::recursive_directory_iterator(argv[1]))
    if (entry.is_regular_file())
      counter.addFile(entry.path().filename().string(), readFile(entry.path()));
  std::ios::sync_with_stdio(false);
  counter.print(std::cout);
  return std::cout.flush() ? 0 : 2;
} catch (const std::exception &error) {
  std::cerr << "count_words: " << error.what() << '\n';
  return 2;
}
