#include "server/platform/environment.h"
#include "server/platform/file_system.h"
#include "tests/support/catch.h"
#include "tests/support/scratch_folder.h"

namespace spelld::platform {
namespace {

namespace fs = std::filesystem;

TEST_CASE_METHOD(ScratchFolder, "A link is told apart from its file") {
  const AbsolutePath target = write("file", "text");
  fs::create_symlink("file", file("link"));
  CHECK(statusOf(path("link"))->size == 4);
  CHECK(linkStatusOf(path("link"))->type == FileType::Link);
  CHECK(*readLink(path("link")) == "file");
  CHECK(*realPath(path("link")) == target);
  CHECK(isSameFile(path("link"), target));
  CHECK_FALSE(isSameFile(write("other", "text"), target));
  CHECK(statusOf(path("missing")).error() == std::errc::no_such_file_or_directory);
}

TEST_CASE_METHOD(ScratchFolder, "Renaming replaces nothing, not even a broken link") {
  const AbsolutePath from = write("from", "kept");
  fs::create_symlink("missing", file("link"));
  CHECK(renameWithoutReplacing(from, write("taken", "")) == std::errc::file_exists);
  CHECK(renameWithoutReplacing(from, path("link")) == std::errc::file_exists);
  CHECK_FALSE(renameWithoutReplacing(from, path("to")));
  CHECK(read("to") == "kept");
}

TEST_CASE_METHOD(ScratchFolder, "Folders are created with those above them") {
  CHECK_FALSE(createFolders(path("a/b/c"), Access::OwnerOnly));
  CHECK_FALSE(createFolders(path("a/b/c")));
  CHECK(isFolder(path("a/b/c")));
  CHECK(fs::status(file("a")).permissions() == fs::perms::owner_all);
  CHECK(createFolders(write("file", "") / "a") == std::errc::not_a_directory);
}

TEST_CASE_METHOD(ScratchFolder, "A typed path goes up from where a link leads") {
  write("deep/inner/a", "");
  fs::create_directory_symlink("deep/inner", file("shortcut"));
  fs::create_symlink("a", file("deep/inner/link"));
  CHECK(resolveTypedPath(file("shortcut/../new").string()) == path("deep/new"));
  CHECK(resolveTypedPath(file("shortcut/link").string()) == path("deep/inner/link"));
  CHECK(resolveTypedPath("./a/") == workingFolder() / "a");
  CHECK(resolveWithHome(path("deep"), "~/a") == path("a"));
}

} // namespace
} // namespace spelld::platform
