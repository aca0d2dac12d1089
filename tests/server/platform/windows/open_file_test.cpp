#include "server/platform/child_process.h"
#include "server/platform/file_replacement.h"
#include "server/platform/windows/win32.h"
#include "tests/support/catch.h"
#include "tests/support/scratch_folder.h"

namespace spelld::platform {
namespace {

Result<File> holdOpen(const AbsolutePath &path, DWORD sharing) {
  return adopt(::CreateFileW(toLiteralPath(path).c_str(), GENERIC_READ, sharing, nullptr,
                             OPEN_EXISTING, 0, nullptr));
}

std::string failureToReplace(const AbsolutePath &path) {
  const std::optional<ReplacementError> error = replaceFile(path, "new", [] { return true; });
  return error ? error->message : "";
}

TEST_CASE_METHOD(ScratchFolder, "A file that another program has open is replaced") {
  const DWORD deleting = GENERATE(0, FILE_SHARE_DELETE);
  {
    const auto held =
        holdOpen(write("file", "old text"), FILE_SHARE_READ | FILE_SHARE_WRITE | deleting);
    REQUIRE(held);
    CHECK(failureToReplace(path("file")).empty());
    CHECK(read("file") == "new");
  }
  CHECK(countEntries() == 1);
}

TEST_CASE_METHOD(ScratchFolder,
                 "A file that is locked or read-only stays, and the cause is named") {
  const AbsolutePath target = write("file", "old");
  {
    const Result<File> held = holdOpen(target, FILE_SHARE_READ);
    CHECK(failureToReplace(target) == "another program has the file open, and locks it");
  }
  ::SetFileAttributesW(toLiteralPath(target).c_str(), FILE_ATTRIBUTE_READONLY);
  CHECK(failureToReplace(target) == "the file is read-only");
  ::SetFileAttributesW(toLiteralPath(target).c_str(), FILE_ATTRIBUTE_NORMAL);
  CHECK(read("file") == "old");
  CHECK(countEntries() == 1);
}

TEST_CASE_METHOD(ScratchFolder, "A batch file is no program, since a shell would run it") {
  write("git.cmd", "");
  CHECK(findPrograms(path("git").string()).empty());
  CHECK(findPrograms(path("git.cmd").string()).empty());
  write("clangd-22.1.exe", "");
  CHECK(findPrograms(path("clangd-22.1").string()).size() == 1);
  CHECK(findPrograms(path("clangd-22.1.EXE").string()).size() == 1);
}

} // namespace
} // namespace spelld::platform
