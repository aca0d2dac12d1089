#include "spell/syntax/lexer.h"
#include "spell/words/splitter.h"
#include "support/bytes.h"
#include "tests/support/catch.h"

#include <array>
#include <memory>
#include <random>
#include <string>

namespace spelld::spell {
namespace {

/// Random bytes alone would seldom open anything.
std::string randomLine(std::mt19937 &random) {
  // clang-format off
  static constexpr std::string_view kPieces[] = {
      " ", " ", "    ", "\t", "word", "Name", "URLs", "a", "f", "r", "R", "0x1", "é", "日", "’", "_",
      "\"", "'", "`", "```", "\"\"\"", "\\", "//", "/*", "*/", "/", "#", "--", ";", "!", "<!--", "-->",
      "(", ")", "[", "]", "{", "}", "${", "<", ">", "<<", "[[", "]]", ":", "::", ",", ".", "=", "-", "|",
      "%", "&", "@", "$", "?", "*", "+", "\\p", "\\code", ".. ", "<script>", "</script>", "#define ",
      "#include ", "class ", "for ", "def ", "://"};
  // clang-format on
  std::string line;
  for (size_t count = random() % 12; count > 0; --count)
    if (const auto byte = static_cast<char>(random()); random() % 8 != 0)
      line += kPieces[random() % std::size(kPieces)];
    else if (byte != '\r' && byte != '\n')
      line += byte;
  return line;
}

/// For each span and word: its line, its columns and its marks.
using Shape = std::vector<std::array<uint32_t, 4>>;

/// Sets `sound` to false if anything is out of order or out of bounds.
Shape scan(const Language &language, std::string_view text, bool &sound) {
  Shape shape;
  LexerState state;
  for (uint32_t begin = 0, line = 0; begin < text.size() && sound; ++line) {
    std::vector<Span> spans;
    const uint32_t next = lexLine(language, text, begin, state, spans).next;
    const size_t lineEnd = std::min(text.find_first_of("\r\n", begin), text.size());
    sound &= next > begin && next <= text.size();
    uint32_t spanFloor = begin;
    for (const Span &span : spans) {
      sound &= spanFloor <= span.begin && span.begin < span.end && span.end <= lineEnd;
      spanFloor = span.end;
      shape.push_back({line, span.begin - begin, span.end - begin,
                       uint32_t(span.context) * 4 + span.code * 2 + span.declared});
      std::vector<Word> words;
      splitWords(text, span, words);
      uint32_t wordFloor = span.begin;
      for (const Word &word : words) {
        sound &= wordFloor <= word.begin && word.begin < word.end && word.end <= word.nameEnd &&
                 span.begin <= word.nameBegin && word.nameBegin <= word.begin &&
                 word.nameEnd <= span.end && word.end - word.begin <= kMaxWordBytes;
        wordFloor = word.end;
        shape.push_back({line, word.begin - begin, word.end - begin, word.symbol});
      }
    }
    begin = next;
  }
  return shape;
}

std::vector<Word> wordsOf(std::string_view text) {
  std::vector<Word> words;
  splitWords(text, {.end = uint32_t(text.size())}, words);
  return words;
}

} // namespace

TEST_CASE("Any bytes give ordered spans and words, whatever ends the lines") {
  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  for (const Language &language : allLanguages())
    for (int round = 0; round < 60; ++round) {
      std::string feeds;
      std::string returns;
      std::string pairs;
      for (int count = 0; count < 8; ++count) {
        const std::string line = randomLine(random);
        feeds += line + "\n";
        returns += line + "\r";
        pairs += line + "\r\n";
      }
      INFO(language.name << ":\n" << feeds);
      bool sound = true;
      const Shape shape = scan(language, feeds, sound);
      REQUIRE(sound);
      REQUIRE((scan(language, returns, sound) == shape));
      REQUIRE((scan(language, pairs, sound) == shape));
      REQUIRE((scan(language, feeds.substr(0, feeds.size() - 1), sound) == shape));
    }
}

TEST_CASE("An unbalanced brace changes the state only to the end of its function") {
  const auto finalState = [](std::string_view text) {
    LexerState state;
    std::vector<Span> spans;
    for (uint32_t line = 0; line < text.size();)
      line = lexLine(languageOf("a.c", ""), text, line, state, spans).next;
    return state;
  };
  CHECK(finalState("void f() {\n  if (g(x) {\n}\n") == finalState("void f() {\n}\n"));
}

TEST_CASE("Words know their neighbours") {
  const std::vector<Word> words = wordsOf(" an add-on, utf8Name café ");
  REQUIRE(words.size() == 6);
  const auto marked = [&](auto isMarked) {
    std::string marks;
    for (const Word &word : words)
      marks += isMarked(word) ? 'x' : '.';
    return marks;
  };
  CHECK(marked([](Word word) { return word.afterBlank; }) == "xx...x");
  CHECK(marked([](Word word) { return word.hyphenated; }) == ".xx...");
  CHECK(marked([](Word word) { return word.besideDigit; }) == "...xx.");
  CHECK(marked([](Word word) { return word.isPartOfName(); }) == "...xx.");
  CHECK(marked([](Word word) { return word.unusualBytes; }) == ".....x");
  CHECK(marked([](Word word) { return word.endsSpan; }) == ".....x");
  CHECK(wordsOf(std::string(kMaxWordBytes + 1, 'z')).empty());
}

} // namespace spelld::spell
