#include "server/platform/environment.h"
#include "server/platform/file_replacement.h"
#include "tests/support/catch.h"
#include "tests/support/scratch_folder.h"

#include <atomic>
#include <map>
#include <thread>

namespace spelld::platform {
namespace {

std::string failureToReplace(const AbsolutePath &path, std::string_view bytes,
                             bool confirm = true) {
  const std::optional<ReplacementError> error = replaceFile(path, bytes, [&] { return confirm; });
  return error ? error->message : "";
}

TEST_CASE_METHOD(ScratchFolder, "A file is read, written and mapped byte for byte") {
  const Result<File> file = File::create(path("żółć 😀"), Access::Default);
  CHECK_FALSE(file->writeAt(0, "a\r\n\x1A\n"));
  CHECK_FALSE(file->writeAt(5, "end"));
  std::string bytes = "<";
  CHECK_FALSE(File::openToRead(path("żółć 😀"))->readAt(1, 100, bytes));
  CHECK(bytes == "<\r\n\x1A\nend");
  CHECK(MappedFile::map(*file)->bytes() == read("żółć 😀"));
  CHECK(File::create(path("żółć 😀"), Access::Default).error() == std::errc::file_exists);
  CHECK(File::openToRead(path("missing")).error().message() == "No such file or directory");
  CHECK_FALSE(MappedFile::map(*File::openToRead(write("empty", ""))));
}

TEST_CASE_METHOD(ScratchFolder, "A status tells type, size, time and identity") {
  const FileStatus status = *statusOf(write("a/file", "text"));
  CHECK(status.type == FileType::Regular);
  CHECK(status.size == 4);
  const std::chrono::nanoseconds age(currentFileTime() - status.changed);
  CHECK(std::chrono::abs(age) < std::chrono::hours(1));
  CHECK(isFolder(path("a")));
  CHECK(isFolder(path("a").resolve("/")));
  CHECK_FALSE(exists(path("a/file/below")));
  CHECK_FALSE(exists({}));
  std::filesystem::create_hard_link(file("a/file"), file("link"));
  CHECK(isSameFile(path("link"), path("a/file")));
  CHECK_FALSE(isSameFile(write("other", "text"), path("a/file")));
  CHECK(*realPath(path("a/file")) == path("a/file"));
}

TEST_CASE_METHOD(ScratchFolder, "A folder lists its entries") {
  write("ünï", "text");
  write("inner/a", "");
  Result<OpenFolder> folder = OpenFolder::open(path(""));
  std::map<std::string, FileType> entries;
  for (const FolderEntry &entry : folder->readEntries())
    entries[entry.name] = entry.type;
  CHECK(entries == decltype(entries){{"inner", FileType::Folder}, {"ünï", FileType::Regular}});
  CHECK(folder->statusOfEntry("ünï")->size == 4);
  CHECK(OpenFolder::open(path("missing")).error() == std::errc::no_such_file_or_directory);
}

TEST_CASE_METHOD(ScratchFolder, "A path may be longer than 260 characters") {
  const AbsolutePath outer = path(std::string(200, 'a'));
  const AbsolutePath inner = outer / std::string(200, 'b');
  CHECK_FALSE(createFolders(inner));
  CHECK(failureToReplace(inner / "file", "old").empty());
  CHECK(failureToReplace(inner / "file", "newer").empty());
  CHECK(statusOf(inner / "file")->size == 5);
  for (const AbsolutePath &made : {inner / "file", inner, outer})
    CHECK_FALSE(removeFile(made));
}

TEST_CASE_METHOD(ScratchFolder, "Renaming may change case alone, but replaces nothing") {
  const AbsolutePath from = write("Github.md", "kept");
  CHECK(renameWithoutReplacing(from, write("taken", "")) == std::errc::file_exists);
  CHECK_FALSE(existsAsSpelled(path("GitHub.md")));
  CHECK_FALSE(renameWithoutReplacing(from, path("GitHub.md")));
  CHECK(existsAsSpelled(path("GitHub.md")));
  CHECK_FALSE(existsAsSpelled(from));
  CHECK(read("GitHub.md") == "kept");
}

TEST_CASE_METHOD(ScratchFolder, "A file is replaced wholly or not at all") {
  const AbsolutePath target = write("file", "old text");
  const bool hasHardLink = GENERATE(false, true);
  if (hasHardLink)
    std::filesystem::create_hard_link(file("file"), file("link"));
  CHECK_FALSE(failureToReplace(target, "new", /*confirm=*/false).empty());
  CHECK(read("file") == "old text");
  const std::string text = GENERATE("new", "new and longer text");
  const Result<File> reader = File::openToRead(target);
  CHECK(failureToReplace(target, text).empty());
  CHECK(read(hasHardLink ? "link" : "file") == text);
  CHECK(failureToReplace(path(""), "") == "not a regular file");
}

TEST_CASE_METHOD(ScratchFolder, "A cache is replaced while it is mapped") {
  {
    const Result<MappedFile> mapped = MappedFile::map(*File::openToRead(write("cache", "old")));
    UnfinishedFile next;
    CHECK_FALSE(next.createBeside(path("cache"), Access::OwnerOnly));
    CHECK_FALSE(next.file().writeAt(0, "new"));
    CHECK_FALSE(next.renameTo(path("cache")));
    CHECK(mapped->bytes() == "old");
  }
  CHECK(read("cache") == "new");
}

TEST_CASE_METHOD(ScratchFolder, "One holder at a time has a folder's lock, which leaves nothing") {
  std::atomic<int> holders = 0;
  std::atomic<int> faults = 0;
  const auto takeTurns = [&] {
    for (int turn = 0; turn < 20; ++turn) {
      const Result<File> lock = File::lockFolder(path(""));
      faults += !lock || ++holders > 1;
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
      --holders;
    }
  };
  std::thread other(takeTurns);
  takeTurns();
  other.join();
  CHECK(faults == 0);
  CHECK(countEntries() == 0);
}

} // namespace
} // namespace spelld::platform
