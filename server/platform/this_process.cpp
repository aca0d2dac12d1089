#include "server/platform/this_process.h"

#include <csignal>
#include <cstdlib>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace spelld::platform {

void setUpSignals() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // Whoever started us may ignore this one, and the system then discards each child's status.
  std::signal(SIGCHLD, SIG_DFL);
}

void keepFreedMemory() {
#ifdef __GLIBC__
  constexpr int kSpareBytes = 4 << 20;
  ::mallopt(M_TOP_PAD, kSpareBytes);
  ::mallopt(M_MMAP_THRESHOLD, kSpareBytes);
#endif
}

ExitWatchdog::ExitWatchdog(std::chrono::milliseconds time, int status)
    : thread_([cancelled = cancelled_.get_future(), time, status] {
        if (cancelled.wait_for(time) == std::future_status::timeout)
          std::_Exit(status);
      }) {}

ExitWatchdog::~ExitWatchdog() {
  cancelled_.set_value();
  thread_.join();
}

} // namespace spelld::platform
