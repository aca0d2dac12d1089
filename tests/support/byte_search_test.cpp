#include "support/byte_search.h"
#include "tests/support/catch.h"

#include <random>
#include <string>
#include <vector>

namespace spelld::bytes {
namespace {

/// Long runs of few kinds of byte, in a buffer with no room to spare, so that ASan sees each read
/// past its end.
std::vector<char> randomRuns(std::mt19937 &random) {
  std::string text;
  for (size_t runs = random() % 6; runs > 0; --runs)
    text.append(random() % 20, random() % 2 ? "az_AZ09 \t:"[random() % 10] : char(random()));
  return {text.begin(), text.end()};
}

TEST_CASE("searching 16 bytes at once finds what searching one at a time does") {
  unsigned seed = GENERATE(1U, 2U);
  std::mt19937 random(seed);
  for (int round = 0; round < 400; ++round) {
    const std::vector<char> buffer = randomRuns(random);
    const std::string_view text(buffer.data(), buffer.size());
    CAPTURE(text);
    for (size_t index = 0; index <= text.size(); ++index) {
      REQUIRE(skipRun<kLower>(text, index) == skip(text, index, kLower));
      REQUIRE(skipRun<kUpper>(text, index) == skip(text, index, kUpper));
      REQUIRE(skipRun<kName>(text, index) == skip(text, index, kName));
      REQUIRE(skipRun<kBlank>(text, index) == skip(text, index, kBlank));
      REQUIRE(skipToAny(text, index, ':', '\0') ==
              std::min(text.find_first_of(":\0", index, 2), text.size()));
    }
  }
}

} // namespace
} // namespace spelld::bytes
