#include "server/platform/absolute_path.h"
#include "server/platform/system.h"
#include "tests/support/catch.h"

#include <filesystem>
#include <random>

namespace spelld::platform {
namespace {

const std::string kTop = kIsWindows ? "C:/" : "/";

/// `text` starts with a `/`, which stands for the top of the file system.
AbsolutePath at(std::string_view text) {
  return AbsolutePath::parse(kTop + std::string(text.substr(1))).value();
}

std::string randomRelativePath(std::mt19937 &random) {
  constexpr const char *kNames[] = {"a", "ab", "b.c", ".", "..", "...", ""};
  std::string text = ".";
  for (size_t names = random() % 6; names > 0; --names)
    text.append("/").append(kNames[random() % std::size(kNames)]);
  return text;
}

TEST_CASE("Only an absolute path is parsed, and it is normalized") {
  CHECK(at("//a/./b/../c/").string() == kTop + "a/c");
  CHECK(at("/../..").string() == kTop);
  for (const char *text : {"", "a", "./a", "~/a"})
    CHECK_FALSE(AbsolutePath::parse(text));
}

TEST_CASE("A path has parts") {
  const AbsolutePath path = at("/a.d/b.tar.gz");
  CHECK(path.fileName() == "b.tar.gz");
  CHECK(path.stem() == "b.tar");
  CHECK(path.extension() == ".gz");
  CHECK(at("/a.d/b").extension().empty());
  CHECK(path.parent().parent().string() == kTop);
  CHECK(at("/").parent().empty());
  CHECK((at("/") / "a.d" / "b.tar.gz") == path);
}

TEST_CASE("A path is within a folder by whole names") {
  CHECK(at("/a/b").isUnder(at("/a")));
  CHECK(at("/a").isUnder(at("/")));
  CHECK(at("/a").isWithin(at("/a")));
  CHECK_FALSE(at("/a").isUnder(at("/a")));
  CHECK_FALSE(at("/ab").isWithin(at("/a")));
  CHECK(at("/a/b/c").relativeTo(at("/a")) == "b/c");
  CHECK(at("/a").relativeTo(at("/")) == "a");
}

TEST_CASE("The empty path holds nothing and leads nowhere") {
  const AbsolutePath none;
  CHECK_FALSE(at("/a").isWithin(none));
  CHECK_FALSE(none.isWithin(at("/")));
  CHECK((none / "a").empty());
  CHECK(none.resolve("a").empty());
  CHECK(none.resolve(kTop + "a") == at("/a"));
}

TEST_CASE("Paths are resolved and related as std::filesystem does it") {
  std::mt19937 random(GENERATE(1U));
  for (int round = 0; round < 1000; ++round) {
    const AbsolutePath folder = at("/" + randomRelativePath(random));
    const std::string text = randomRelativePath(random);
    CAPTURE(folder.string(), text);
    const AbsolutePath path = folder.resolve(text);
    REQUIRE(std::filesystem::path(path.string()) / "" ==
            (std::filesystem::path(folder.string()) / text / "").lexically_normal());
    REQUIRE(
        path.seenFrom(folder) ==
        std::filesystem::path(path.string()).lexically_relative(folder.string()).generic_string());
    REQUIRE(folder.resolve(path.seenFrom(folder)) == path);
  }
}

} // namespace
} // namespace spelld::platform
