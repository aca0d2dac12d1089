#include "server/platform/this_process.h"

#include "server/platform/windows/win32.h"

#include <shellapi.h>

#include <atomic>
#include <cstdio>
#include <fcntl.h>
#include <io.h>

namespace spelld::platform {
namespace {

std::atomic<bool> isDeferring = false;
std::atomic<bool> isEventWaiting = false;

/// Windows calls this on a new thread for Ctrl-C, Ctrl-Break or a closed console. When it returns,
/// the next handler runs, and the last of them ends the process.
BOOL WINAPI holdBackEvent(DWORD) {
  isEventWaiting = true;
  isDeferring.wait(true);
  return FALSE;
}

} // namespace

void setUpProcess() {
  // In text mode the C library would write CRLF for LF, and stop reading at a Ctrl-Z byte.
  for (std::FILE *stream : {stdin, stdout, stderr})
    ::_setmode(::_fileno(stream), _O_BINARY);
  for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE})
    if (DWORD mode = 0; ::GetConsoleMode(::GetStdHandle(stream), &mode))
      ::SetConsoleMode(::GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

// `argv` has lost the letters that the user's code page lacks.
std::vector<std::string> commandLineArguments(int, char **) {
  int count = 0;
  wchar_t **wide = ::CommandLineToArgvW(::GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int at = 1; at < count; ++at)
    arguments.push_back(toUtf8(wide[at]));
  ::LocalFree(static_cast<void *>(wide));
  return arguments;
}

// The allocator of Windows has no such setting.
void keepFreedMemory() {}

DeferredTermination::DeferredTermination() {
  SPELLD_ASSERT(!isDeferring);
  isDeferring = true;
  ::SetConsoleCtrlHandler(holdBackEvent, TRUE);
}

DeferredTermination::~DeferredTermination() {
  isDeferring = false;
  isDeferring.notify_all();
  ::SetConsoleCtrlHandler(holdBackEvent, FALSE);
  // The event's thread needs a moment to end the process, and we must not start new work in it.
  constexpr DWORD kPauseMilliseconds = 1000;
  if (isEventWaiting.exchange(false))
    ::Sleep(kPauseMilliseconds);
}

} // namespace spelld::platform
