#include "server/platform/file_uri.h"
#include "tests/support/catch.h"

namespace spelld::platform {
namespace {

TEST_CASE("Only file URIs have paths") {
  CHECK(pathOfUri("file:///a%20b/../c%2B%2b/%C3%A9.h").string() == "/c++/é.h");
  CHECK(pathOfUri("file:///folder/").string() == "/folder");
  CHECK(pathOfUri("file:/100%").string() == "/100%");
  CHECK(pathOfUri("file://localhost/c%3A/a%5Cb").string() == "/c:/a\\b");
  for (const char *uri : {"untitled:1", "git:/a.c?ref", "", "file:", "file:a", "file:///a%00b"})
    CHECK(pathOfUri(uri).empty());
}

TEST_CASE("A path comes back from its URI") {
  const AbsolutePath path = *AbsolutePath::parse("/a #?%é");
  CHECK(uriOfPath(path) == "file:///a%20%23%3F%25%C3%A9");
  CHECK(pathOfUri(uriOfPath(path)) == path);
}

} // namespace
} // namespace spelld::platform
