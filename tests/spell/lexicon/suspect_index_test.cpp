#include "spell/lexicon/slips.h"
#include "spell/lexicon/suspect_index.h"
#include "spell/lexicon/table_format.h"
#include "tests/support/catch.h"

#include <algorithm>
#include <random>

namespace spelld::spell {
namespace {

TEST_CASE("a crowded index finds every similar suspect, and leaves out most others") {
  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed)
  std::vector<std::string> words;
  std::string text;
  SuspectIndex index;
  // With so few letters, many words are one or two edits apart.
  for (int count = 0; count < 9000; ++count) {
    std::string &word = words.emplace_back("q");
    for (size_t length = 6 + count % 6; word.size() < length;)
      word += "abcd"[random() % 4];
    text += word;
    index.add(text.data(), text.size() - word.size(), word.size(), letterSet(word));
  }
  for (size_t at = 0; at < 120; ++at) {
    const std::string &word = words[at];
    std::vector<std::string_view> found;
    index.find(text.data(), word, found);
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    CHECK(found.size() < words.size() / 3);
    const EditCounter counter(word);
    for (const std::string_view other : words) {
      if (SuspectIndex::couldBeSimilar(word, other) &&
          counter.editsTo(other) <= SuspectIndex::mostEditsFrom(word)) {
        CAPTURE(word, other);
        REQUIRE(std::ranges::binary_search(found, other));
      }
    }
  }
}

} // namespace
} // namespace spelld::spell
