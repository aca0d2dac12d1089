#include "server/workspace/text_file.h"
#include "tests/server/workspace/scratch_folder.h"
#include "tests/support/catch.h"

#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

namespace spelld::workspace {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;

/// Empty on success.
std::string failureOf(llvm::Error error) { return llvm::toString(std::move(error)); }
std::string failureToRead(const std::string &path) {
  return failureOf(readTextFile(path).takeError());
}

TEST_CASE("A file is written back in its own encoding") {
  const auto [before, text, after] = GENERATE(table<std::string, std::string, std::string>({
      {"a\r\n", "a\r\n", "a\r\nb"},
      {"caf\xE9", "caf\xE9", "caf\xE9"s + "b"},
      {"\xEF\xBB\xBF", "", "\xEF\xBB\xBF"s + "b"},
      {"\xFF\xFE\xE9\0\x3D\xD8\0\xDE"s, "é😀", "\xFF\xFE\xE9\0\x3D\xD8\0\xDE"s + "b\0"s},
      {"\xFE\xFF\0\xE9"s, "é", "\xFE\xFF\0\xE9\0b"s},
  }));
  const ScratchFolder folder;
  const std::string path = folder.write("na\xEFve \x1B name", before);
  const TextFile file = llvm::cantFail(readTextFile(path));
  CHECK(file.text == text);
  CHECK(failureOf(rewriteTextFile(path, file, file.text + "b")).empty());
  CHECK(folder.read("na\xEFve \x1B name") == after);
}

TEST_CASE("What cannot be read is refused with its cause") {
  const ScratchFolder folder;
  CHECK(failureToRead(folder.path("missing")) == "No such file or directory");
  CHECK(failureToRead(folder.write("odd", "\xFF\xFE.")).ends_with("not valid UTF-16"));
  CHECK(failureToRead(folder.write("wide", "\xFF\xFE\0\0.\0\0\0"s)).starts_with("UTF-32"));

  ::mkfifo(folder.path("fifo").c_str(), S_IRWXU);
  CHECK(failureToRead(folder.path("fifo")) == "not a regular file");
  CHECK(failureOf(writeAtomically(folder.path("fifo"), "")) == "not a regular file");

  fs::create_symlink("loop", folder.path("loop"));
  CHECK(failureToRead(folder.path("loop")).ends_with("symbolic links"));
  CHECK(failureOf(writeAtomically(folder.path("loop"), "")).ends_with("symbolic links"));

  fs::resize_file(folder.write("huge", ""), kMaxFileSize + 1);
  CHECK(failureToRead(folder.path("huge")) == "larger than the limit of 512 MB");
}

TEST_CASE("Writing keeps the mode and the links") {
  const ScratchFolder folder;
  const std::string text = GENERATE("a", "longer than before");
  const std::string path = folder.write("file", "old");
  const fs::perms mode = fs::perms::owner_all | fs::perms::group_exec;
  fs::permissions(path, mode);
  const bool isSymbolic = GENERATE(true, false);
  if (isSymbolic)
    fs::create_symlink("file", folder.path("link"));
  else
    fs::create_hard_link(path, folder.path("link"));

  CHECK(failureOf(writeAtomically(folder.path("link"), text)).empty());
  CHECK(folder.read("file") == text);
  CHECK(fs::equivalent(path, folder.path("link")));
  CHECK(fs::status(path).permissions() == mode);
  CHECK(folder.countEntries() == 2);
}

TEST_CASE("Writing creates the file that a link points at") {
  const ScratchFolder folder;
  fs::create_symlink("file", folder.path("link"));
  CHECK(failureOf(writeAtomically(folder.path("link"), "new")).empty());
  CHECK(folder.read("file") == "new");
}

TEST_CASE("A write that fails leaves the old file and nothing else") {
  const ScratchFolder folder;
  const std::string path = folder.write("file", "old");
  const bool hasHardLink = GENERATE(false, true);
  if (hasHardLink)
    fs::create_hard_link(path, folder.path("link"));

  SECTION("it changed since it was read") {
    CHECK(failureOf(rewriteTextFile(path, {"odd"}, "new")).ends_with("since it was read"));
  }
  SECTION("it is read-only") {
    fs::permissions(path, fs::perms::owner_read);
    CHECK(failureOf(writeAtomically(path, "new")) == "the file is read-only");
  }
  SECTION("its folder is read-only") {
    constexpr uid_t kNobody = 65534; // Root may write anywhere.
    const uid_t user = ::geteuid();
    fs::permissions(folder.path(""), fs::perms::owner_exec | fs::perms::others_exec);
    REQUIRE(::seteuid(user == 0 ? kNobody : user) == 0);
    const std::string failure = failureOf(writeAtomically(path, "new"));
    REQUIRE(::seteuid(user) == 0);
    fs::permissions(folder.path(""), fs::perms::owner_all);
    CHECK(failure.ends_with("Permission denied"));
  }
  SECTION("there is no room") {
    rlimit before;
    ::getrlimit(RLIMIT_FSIZE, &before);
    const rlimit tiny = {2, before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    ::setrlimit(RLIMIT_FSIZE, &tiny);
    const std::string failure = failureOf(writeAtomically(path, "new"));
    ::setrlimit(RLIMIT_FSIZE, &before);
    CHECK(failure == "File too large");
  }
  CHECK(folder.read("file") == "old");
  CHECK(folder.countEntries() == 1 + hasHardLink);
}

TEST_CASE("A kill in the middle of a write leaves the old file") {
  const ScratchFolder folder;
  const std::string path = folder.write("file", "old");
  if (GENERATE(false, true))
    fs::create_hard_link(path, folder.path("link"));

  const pid_t writer = ::fork();
  if (writer == 0) {
    // The signal comes when two bytes have been written.
    std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
    const rlimit tiny = {2, 2};
    ::setrlimit(RLIMIT_FSIZE, &tiny);
    llvm::consumeError(writeAtomically(path, "new"));
    ::_exit(0);
  }
  int status = 0;
  REQUIRE(::waitpid(writer, &status, 0) == writer);
  CHECK(WTERMSIG(status) == SIGKILL);
  CHECK(folder.read("file") == "old");
}

} // namespace
} // namespace spelld::workspace
