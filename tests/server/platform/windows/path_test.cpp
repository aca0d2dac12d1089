#include "server/platform/environment.h"
#include "server/platform/file_uri.h"
#include "tests/support/catch.h"
#include "tests/support/scratch_folder.h"

#include <algorithm>
#include <cstdio>

namespace spelld::platform {
namespace {

AbsolutePath at(std::string_view text) { return AbsolutePath::parse(text).value(); }

TEST_CASE("A path starts at a drive or a share, and may have either slash") {
  CHECK(at(R"(c:\a\.\b/..\c\)").string() == "C:/a/c");
  CHECK(at(R"(\\?\C:\a)").string() == "C:/a");
  CHECK(at(R"(\\Server\Share\a\..\..)").string() == "//server/Share/");
  CHECK(at(R"(\\?\UNC\server\share\a)").string() == "//server/share/a");
  CHECK(at("C:/a").parent().string() == "C:/");
  CHECK(at("//server/share/a").parent().parent().empty());
  CHECK(at("//server/share/a").relativeTo(at("//server/share")) == "a");
  for (const char *text : {"/a", R"(\a)", "C:a", "C:", R"(\\server)", "a:b/c"})
    CHECK_FALSE(AbsolutePath::parse(text));
}

TEST_CASE("A path that names only part of its top takes the rest from its folder") {
  const AbsolutePath folder = at("C:/a/b");
  CHECK(folder.resolve(R"(..\c)").string() == "C:/a/c");
  CHECK(folder.resolve(R"(\c)").string() == "C:/c");
  CHECK(folder.resolve("c:c").string() == "C:/a/b/c");
  CHECK(folder.resolve("D:c").string() == "D:/c");
  CHECK(at("//server/share/a").resolve("/c").string() == "//server/share/c");
}

TEST_CASE("A backslash cannot hide a step in a path that is said to be normalized") {
  CHECK_FALSE(isNormalizedRelativePath(R"(a\..\..\b)"));
}

TEST_CASE("No relative path leads to another drive") {
  CHECK(at("D:/a").seenFrom(at("C:/a")) == "D:/a");
  CHECK(at("//server/one/a").seenFrom(at("//server/two")) == "//server/one/a");
  CHECK_FALSE(at("D:/a").isWithin(at("C:/")));
}

TEST_CASE("Each editor's way to write a drive gives the same path") {
  for (const char *uri : {"file:///c%3A/a%20b/%C3%A9", "file:///C:/a%20b/é", "file:/c:/a b/é",
                          "file://localhost/C%3a%5Ca%20b%5Cé"})
    CHECK(pathOfUri(uri).string() == "C:/a b/é");
  CHECK(pathOfUri("file://server/share/a").string() == "//server/share/a");
  CHECK(uriOfPath(at("c:/a b")) == "file:///C:/a%20b");
  CHECK(uriOfPath(at("//server/share/a")) == "file://server/share/a");
  for (const char *uri : {"untitled:1", "file:", "file:///a", "file:///c%3A/%00"})
    CHECK(pathOfUri(uri).empty());
}

TEST_CASE_METHOD(ScratchFolder, "Names that differ only in case are one file") {
  const AbsolutePath stored = write("Source/Über.cpp", "");
  CHECK(withStoredCase(path("SOURCE/über.CPP")) == stored);
  CHECK(withStoredCase(path("source/New*")) == path("Source/New*"));
  CHECK(*realPath(path("source/über.cpp")) == stored);
  CHECK(isSameFile(path("source/über.cpp"), stored));
  CHECK(resolveWithHome({}, R"(~\source)") == stored.parent());
  CHECK(renameWithoutReplacing(write("Source/a", ""), path("Source/ÜBER.cpp")) ==
        std::errc::file_exists);

  std::string typed = path("source/über.cpp").string();
  std::ranges::replace(typed, '/', '\\');
  CHECK(resolveTypedPath(typed) == stored);
}

TEST_CASE_METHOD(ScratchFolder, "A library can open a file by its UTF-8 name, as Hunspell must") {
  std::FILE *opened = std::fopen(write("słownik-日本.dic", "").string().c_str(), "rb");
  REQUIRE(opened != nullptr);
  std::fclose(opened);
}

TEST_CASE_METHOD(ScratchFolder, "The user's folders are where Windows has them") {
  const std::string profile = environmentVariable("USERPROFILE");
  setVariable("HOME", "");
  setVariable("USERPROFILE", R"(Q:\Users\Ann)");
  setVariable("LOCALAPPDATA", R"(Q:\Local)");
  CHECK(homeFolder() == at("Q:/Users/Ann"));
  CHECK(userCacheFolder() == at("Q:/Local"));
  setVariable("USERPROFILE", profile);
}

} // namespace
} // namespace spelld::platform
