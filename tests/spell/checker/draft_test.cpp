#include "spell/draft.h"
#include "tests/support/catch.h"

#include <random>

namespace spelld::spell {
namespace {

const std::vector<std::string> kPieces = {"\n",
                                          "\n",
                                          "\n\n\n\n\n\n\n\n",
                                          "\r\n",
                                          "\r",
                                          " ",
                                          " ",
                                          "// ",
                                          "/* ",
                                          " */",
                                          "\"",
                                          "```",
                                          "# ",
                                          "\\",
                                          "the ",
                                          "a ",
                                          "error ",
                                          "recieve ",
                                          "lenght ",
                                          "length ",
                                          "int ",
                                          "maxLenght",
                                          ";\n",
                                          "unspillable ",
                                          "unspilllable ",
                                          "é",
                                          "🙂",
                                          "R\"(",
                                          ")\"",
                                          "spelld:disable-line ",
                                          "have ",
                                          "compute ",
                                          "be "};

std::string randomText(std::mt19937 &random, size_t pieces) {
  std::string text;
  while (pieces-- > 0)
    text += kPieces[random() % kPieces.size()];
  return text;
}

TEST_CASE("after any edits, a draft finds what a fresh check finds") {
  unsigned seed = GENERATE(1U, 2U, 3U, 4U, 5U, 6U);
  std::mt19937 random(seed);
  const Language &language = languageOf(std::array{"a.cpp", "a.md", "a.py"}[seed % 3], "");
  auto options = std::make_shared<Options>();
  options->strict = seed > 4;
  Draft draft(randomText(random, 600), language, options);
  Vocabulary project;
  project.add(summarize(draft.text(), language));
  draft.setCountedSummary(summarize(draft.text(), language));

  for (int edit = 0; edit < 60; ++edit) {
    uint32_t begin = random() % (draft.text().size() + 1);
    uint32_t end =
        std::min<uint32_t>(begin + random() % (edit % 10 ? 6 : 400), draft.text().size());
    draft.replace(begin, end, randomText(random, random() % (edit % 10 == 5 ? 100 : 3)));

    CAPTURE(seed, edit);
    REQUIRE(draft.findings(project) == checkText(draft.text(), language, *options));
    Draft fresh(draft.text(), language, options);
    REQUIRE(draft.lines().lineCount() == fresh.lines().lineCount());
    uint32_t line = random() % fresh.lines().lineCount();
    REQUIRE(draft.lines().lineStart(line) == fresh.lines().lineStart(line));
    REQUIRE(draft.stateBefore(line) == fresh.stateBefore(line));
  }
}

TEST_CASE("a draft is right in text that has no blank line") {
  std::string line = GENERATE("int value; // the next value\n", "// we recieve the\n");
  std::string text;
  for (int i = 0; i < 300; ++i)
    text += line;
  const Language &language = languageOf("a.c", "");
  Draft draft(text, language, std::make_shared<Options>());
  std::mt19937 random(line.size());
  for (int edit = 0; edit < 40; ++edit) {
    uint32_t at = draft.lines().lineStart(random() % draft.lines().lineCount());
    draft.replace(at, std::min<uint32_t>(at + random() % 2 * 4, draft.text().size()),
                  edit % 2 ? "// the\n" : "");
    REQUIRE(draft.findings({}) == checkText(draft.text(), language, {}));
  }
}

TEST_CASE("a draft follows the project") {
  const Language &language = languageOf("a.c", "");
  Draft draft("void run() { send_mesage(); }", language, std::make_shared<Options>());
  Vocabulary project;
  CHECK(draft.findings(project).empty());
  project.add(summarize("void send_mesage();", language));
  CHECK(draft.findings(project).size() == 1);
}

} // namespace
} // namespace spelld::spell
