#include "server/platform/file_replacement.h"
#include "server/text/text_file.h"
#include "tests/support/catch.h"
#include "tests/support/scratch_folder.h"

#include <csignal>
#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

namespace spelld::text {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;
using platform::AbsolutePath;

/// Empty on success.
std::string failureOf(llvm::Error error) { return llvm::toString(std::move(error)); }
std::string failureToRead(const AbsolutePath &path) {
  return failureOf(readTextFile(path).takeError());
}

void limitFileSize(rlim_t size) {
  rlimit limit;
  ::getrlimit(RLIMIT_FSIZE, &limit);
  limit.rlim_cur = std::min(size, limit.rlim_max);
  ::setrlimit(RLIMIT_FSIZE, &limit);
}

/// Lifts the limit that `write` sets, before the test prints anything.
std::string failureWithoutRoom(llvm::function_ref<llvm::Error()> write) {
  std::signal(SIGXFSZ, SIG_IGN);
  std::string failure = failureOf(write());
  limitFileSize(RLIM_INFINITY);
  return failure;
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
  const AbsolutePath path = folder.write("na\xEFve \x1B name", before);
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

  ::mkfifo(folder.file("fifo").c_str(), S_IRWXU);
  CHECK(failureToRead(folder.path("fifo")) == "not a regular file");
  CHECK(failureOf(writeAtomically(folder.path("fifo"), "")) == "not a regular file");

  fs::create_symlink("loop", folder.file("loop"));
  CHECK(failureToRead(folder.path("loop")).ends_with("symbolic links"));
  CHECK(failureOf(writeAtomically(folder.path("loop"), "")).ends_with("symbolic links"));

  fs::resize_file(folder.write("huge", "").string(), kMaxFileSize + 1);
  CHECK(failureToRead(folder.path("huge")) == "larger than the limit of 512 MB");
}

TEST_CASE("Writing keeps the mode and the links") {
  const ScratchFolder folder;
  const std::string text = GENERATE("a", "longer than before");
  const AbsolutePath path = folder.write("file", "old");
  const fs::perms mode = fs::perms::owner_all | fs::perms::group_exec;
  fs::permissions(path.string(), mode);
  const bool isSymbolic = GENERATE(true, false);
  if (isSymbolic)
    fs::create_symlink("file", folder.file("link"));
  else
    fs::create_hard_link(path.string(), folder.file("link"));

  CHECK(failureOf(writeAtomically(folder.path("link"), text)).empty());
  CHECK(folder.read("file") == text);
  CHECK(fs::equivalent(path.string(), folder.file("link")));
  CHECK(fs::status(path.string()).permissions() == mode);
  CHECK(folder.countEntries() == 2);
}

TEST_CASE("Writing creates the file that a link points at") {
  const ScratchFolder folder;
  fs::create_symlink("file", folder.file("link"));
  CHECK(failureOf(writeAtomically(folder.path("link"), "new")).empty());
  CHECK(folder.read("file") == "new");
}

TEST_CASE("Writing follows a link that goes up from a linked folder") {
  const ScratchFolder folder;
  folder.write("deep/inner/other", "");
  folder.write("deep/file", "old");
  fs::create_symlink("../file", folder.file("deep/inner/link"));
  fs::create_directory_symlink("deep/inner", folder.file("shortcut"));
  CHECK(failureOf(writeAtomically(folder.path("shortcut/link"), "new")).empty());
  CHECK(folder.read("deep/file") == "new");
}

TEST_CASE("A write that fails leaves the old file and nothing else") {
  const ScratchFolder folder;
  const AbsolutePath path = folder.write("file", "old");
  const bool hasHardLink = GENERATE(false, true);
  if (hasHardLink)
    fs::create_hard_link(path.string(), folder.file("link"));

  SECTION("it changed since it was read") {
    CHECK(failureOf(rewriteTextFile(path, {"odd"}, "new")).ends_with("since it was read"));
  }
  SECTION("it is read-only") {
    fs::permissions(path.string(), fs::perms::owner_read);
    CHECK(failureOf(writeAtomically(path, "new")) == "the file is read-only");
  }
  SECTION("its folder is read-only") {
    constexpr uid_t kNobody = 65534; // Root may write anywhere.
    const uid_t user = ::geteuid();
    fs::permissions(folder.file(""), fs::perms::owner_exec | fs::perms::others_exec);
    REQUIRE(::seteuid(user == 0 ? kNobody : user) == 0);
    const std::string failure = failureOf(writeAtomically(path, "new"));
    REQUIRE(::seteuid(user) == 0);
    fs::permissions(folder.file(""), fs::perms::owner_all);
    CHECK(failure.ends_with("Permission denied"));
  }
  SECTION("there is no room") {
    CHECK(failureWithoutRoom([&] {
            limitFileSize(2);
            return writeAtomically(path, "new");
          }) == "File too large");
  }
  CHECK(folder.read("file") == "old");
  CHECK(folder.countEntries() == 1 + hasHardLink);
}

TEST_CASE("A file with hard links stays old if room runs out while it is overwritten") {
  const ScratchFolder folder;
  const AbsolutePath path = folder.write("file", "old text");
  fs::create_hard_link(path.string(), folder.file("link"));
  const auto [text, room] =
      GENERATE(table<std::string, int>({{"new and longer", 10}, {"new text", 2}, {"shorter", 2}}));
  const auto fillDisk = [&] {
    limitFileSize(room);
    return true;
  };
  const auto replace = [&]() -> llvm::Error {
    const auto error = platform::replaceFile(path, text, fillDisk);
    return error ? llvm::createStringError(error->message) : llvm::Error::success();
  };
  CHECK(failureWithoutRoom(replace) == "File too large");
  CHECK(folder.read("link") == "old text");
  CHECK(folder.countEntries() == 2);
}

TEST_CASE("A file with hard links becomes wholly new if a kill comes while it is overwritten") {
  const ScratchFolder folder;
  // Long enough for the kill to come in time, mostly. A late one must leave the same.
  const std::string text(size_t{16} << 20, 'n');
  const AbsolutePath path = folder.write("file", "old");
  fs::create_hard_link(path.string(), folder.file("link"));
  // The pipe ends when the last process that holds it has gone.
  int ends[2];
  REQUIRE(::pipe(ends) == 0);
  const platform::File watched(ends[0]);

  const pid_t writer = ::fork();
  REQUIRE(writer >= 0);
  if (writer == 0) {
    ::setpgid(0, 0);
    llvm::consumeError(writeAtomically(path, text));
    ::_exit(0);
  }
  ::close(ends[1]);
  for (pollfd end = {ends[0], POLLIN, 0};
       fs::file_size(path.string()) == 3 && ::poll(&end, 1, 1) == 0;) {
  }
  ::kill(-writer, SIGKILL);
  char nothing = 0;
  CHECK(::read(ends[0], &nothing, 1) == 0);
  ::waitpid(writer, nullptr, 0);
  CHECK((folder.read("link") == text));
  CHECK(folder.countEntries() == 2);
}

TEST_CASE("A kill in the middle of a write leaves the old file") {
  const ScratchFolder folder;
  const AbsolutePath path = folder.write("file", "old");
  if (GENERATE(false, true))
    fs::create_hard_link(path.string(), folder.file("link"));

  const pid_t writer = ::fork();
  if (writer == 0) {
    // The signal comes when two bytes have been written.
    std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
    limitFileSize(2);
    llvm::consumeError(writeAtomically(path, "new"));
    ::_exit(0);
  }
  int status = 0;
  REQUIRE(::waitpid(writer, &status, 0) == writer);
  CHECK(WTERMSIG(status) == SIGKILL);
  CHECK(folder.read("file") == "old");
}

} // namespace
} // namespace spelld::text
