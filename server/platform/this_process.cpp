#include "server/platform/this_process.h"

#include <cstdlib>

namespace spelld::platform {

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
