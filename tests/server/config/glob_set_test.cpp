#include "server/config/glob_set.h"
#include "tests/support/catch.h"

#include <random>

namespace spelld::config {
namespace {

std::string joinedAtRandom(std::mt19937 &random, const std::vector<std::string> &pieces) {
  std::string text;
  for (size_t count = 3 + random() % 4; count > 0; --count)
    text += pieces[random() % pieces.size()];
  return text;
}

TEST_CASE("A set that is large enough to be indexed matches what its patterns match alone") {
  using enum GlobSet::Syntax;
  const GlobSet::Syntax syntax = GENERATE(Git, Extended, Fnmatch);
  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed)
  GlobSet all;
  std::vector<GlobSet> alone(400);
  for (GlobSet &one : alone) {
    const std::string pattern =
        joinedAtRandom(random, {"a", "bc", "d", ".", "/", "*", "?", "[a-c]", "\\d", "+(a|bc)"});
    one.add(pattern, syntax);
    all.add(pattern, syntax);
  }
  for (int round = 0; round < 300; ++round) {
    const std::string path = joinedAtRandom(random, {"a", "bc", "d", ".", "d/a"});
    std::string_view expected;
    for (const GlobSet &one : alone)
      if (const auto match = one.lastMatch(path, false))
        expected = match->pattern;
    CAPTURE(path);
    REQUIRE(all.lastMatch(path, false).value_or(GlobSet::Match()).pattern == expected);
  }
}

} // namespace
} // namespace spelld::config
