#include "server/platform/keyboard.h"

#include "server/platform/posix/posix.h"

#include <array>
#include <csignal>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

namespace spelld::platform {
namespace {

constexpr std::array kSignals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};
// A signal handler can reach nothing but globals.
std::array<struct sigaction, kSignals.size()> earlierActions;
termios usualSettings;
termios singleKeySettings;

/// Lets the signal have its default effect on a terminal that is back to normal. Only after Ctrl-Z
/// does the program go on.
void handleSignal(int signal) {
  const int savedErrno = errno;
  ::tcsetattr(STDIN_FILENO, TCSANOW, &usualSettings);
  struct sigaction byDefault = {}, ours = {};
  byDefault.sa_handler = SIG_DFL;
  ::sigaction(signal, &byDefault, &ours);
  // A signal is blocked while its handler runs.
  sigset_t blocked;
  sigemptyset(&blocked);
  sigaddset(&blocked, signal);
  ::pthread_sigmask(SIG_UNBLOCK, &blocked, nullptr);
  std::raise(signal);
  ::sigaction(signal, &ours, nullptr);
  ::tcsetattr(STDIN_FILENO, TCSANOW, &singleKeySettings);
  errno = savedErrno;
}

bool waitForInput(int milliseconds) {
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN, .revents = 0};
  return retryIfInterrupted([&] { return ::poll(&input, 1, milliseconds); }) > 0;
}

std::optional<char> readByte() {
  // ThreadSanitizer runs no signal handler while the program waits in `read`, so we wait in `poll`.
  constexpr int kForever = -1;
  waitForInput(kForever);
  char byte = 0;
  if (retryIfInterrupted([&] { return ::read(STDIN_FILENO, &byte, 1); }) != 1)
    return std::nullopt;
  return byte;
}

/// The bytes of one key come together, and the next key comes much later.
bool isMoreOfSameKey() {
  constexpr int kMilliseconds = 30;
  return waitForInput(kMilliseconds);
}

/// After the escape come `[` or `O`, then digits and semicolons, then one byte from `@` on.
void skipEscapeSequence() {
  std::optional<char> byte = readByte();
  if (byte != '[' && byte != 'O')
    return;
  do
    byte = isMoreOfSameKey() ? readByte() : std::nullopt;
  while (byte && *byte < '@');
}

} // namespace

Keyboard::Keyboard() {
  ::tcgetattr(STDIN_FILENO, &usualSettings);
  singleKeySettings = usualSettings;
  singleKeySettings.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
  singleKeySettings.c_cc[VMIN] = 1;
  singleKeySettings.c_cc[VTIME] = 0;

  struct sigaction restore = {};
  restore.sa_handler = handleSignal;
  restore.sa_flags = SA_RESTART;
  for (size_t at = 0; at < kSignals.size(); ++at) {
    ::sigaction(kSignals[at], nullptr, &earlierActions[at]);
    if (earlierActions[at].sa_handler != SIG_IGN)
      ::sigaction(kSignals[at], &restore, nullptr);
  }
  ::tcsetattr(STDIN_FILENO, TCSANOW, &singleKeySettings);
}

Keyboard::~Keyboard() {
  ::tcsetattr(STDIN_FILENO, TCSANOW, &usualSettings);
  for (size_t at = 0; at < kSignals.size(); ++at)
    ::sigaction(kSignals[at], &earlierActions[at], nullptr);
}

std::optional<char> Keyboard::read() {
  constexpr char kControlD = 4;
  std::optional<char> byte = readByte();
  for (; byte == kEscape && isMoreOfSameKey(); byte = readByte())
    skipEscapeSequence();
  return byte == kControlD ? std::nullopt : byte;
}

void Keyboard::discardTypedAhead() { ::tcflush(STDIN_FILENO, TCIFLUSH); }

} // namespace spelld::platform
