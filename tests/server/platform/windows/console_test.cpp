// These need a console, which the test program starts a hidden copy of itself to get.
#include "server/platform/environment.h"
#include "server/platform/keyboard.h"
#include "server/platform/standard_streams.h"
#include "server/platform/this_process.h"
#include "server/platform/windows/win32.h"
#include "tests/support/catch.h"

#include <atomic>

namespace spelld::platform {
namespace {

void press(wchar_t letter) {
  for (const BOOL isDown : {TRUE, FALSE}) {
    INPUT_RECORD record = {.EventType = KEY_EVENT};
    record.Event.KeyEvent = {.bKeyDown = isDown, .wRepeatCount = 1, .uChar = {letter}};
    DWORD count = 0;
    REQUIRE(::WriteConsoleInputW(::GetStdHandle(STD_INPUT_HANDLE), &record, 1, &count));
  }
}

TEST_CASE("The console shows letters that its code page lacks", "[.console]") {
  REQUIRE(isTerminal(StandardStream::Error));
  HANDLE screen = ::GetStdHandle(STD_ERROR_HANDLE);
  ::SetConsoleCursorPosition(screen, {0, 0});
  writeToStandardError("żółć щ");
  std::wstring shown(6, L'\0');
  DWORD count = 0;
  ::ReadConsoleOutputCharacterW(screen, shown.data(), shown.size(), {0, 0}, &count);
  CHECK(toUtf8(shown) == "żółć щ");
}

TEST_CASE("Keys come as UTF-8, without those that type nothing", "[.console]") {
  Keyboard keyboard;
  press(L'x');
  keyboard.discardTypedAhead();
  constexpr wchar_t kArrowKey = 0, kControlZ = 26;
  for (const wchar_t unit : L"aż😀" + std::wstring{kArrowKey, L'\r', kControlZ})
    press(unit);
  std::string typed;
  while (const std::optional<char> byte = keyboard.read())
    typed += *byte;
  CHECK(typed == "aż😀\n");
}

TEST_CASE("A deferred Ctrl-C takes effect afterwards", "[.console]") {
  static std::atomic<bool> hasCome = false;
  ::SetConsoleCtrlHandler(nullptr, FALSE); // A new process group starts by ignoring it.
  ::SetConsoleCtrlHandler(
      [](DWORD) -> BOOL {
        hasCome = true;
        hasCome.notify_all();
        return TRUE;
      },
      TRUE);
  {
    const DeferredTermination deferred;
    REQUIRE(::GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0));
    std::this_thread::sleep_for(std::chrono::milliseconds(300));
    CHECK_FALSE(hasCome);
  }
  hasCome.wait(false);
}

TEST_CASE("The tests that need a console pass in one") {
  const AbsolutePath report = thisProgram().parent() / "console-report.txt";
  std::wstring command = L"tests [console] --out \"" + toWindowsPath(report) + L'"';
  STARTUPINFOW startup = {.cb = sizeof startup};
  PROCESS_INFORMATION started;
  REQUIRE(::CreateProcessW(toWindowsPath(thisProgram()).c_str(), command.data(), nullptr, nullptr,
                           FALSE, CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP, nullptr, nullptr,
                           &startup, &started));
  const Result<File> process = adopt(started.hProcess);
  const Result<File> thread = adopt(started.hThread);
  ::WaitForSingleObject(started.hProcess, INFINITE);
  std::string text;
  REQUIRE_FALSE(File::openToRead(report)->readAt(0, statusOf(report)->size, text));
  CAPTURE(text);
  CHECK(text.find("All tests passed") != std::string::npos);
}

} // namespace
} // namespace spelld::platform
