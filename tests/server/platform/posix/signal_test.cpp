#include "server/platform/this_process.h"
#include "tests/support/catch.h"

#include <csignal>

namespace spelld::platform {
namespace {

TEST_CASE("A deferred signal takes effect afterwards") {
  static volatile std::sig_atomic_t received = 0;
  const auto earlier = std::signal(SIGHUP, [](int signal) { received = signal; });
  {
    const DeferredTermination deferred;
    std::raise(SIGHUP);
    CHECK((received == 0));
  }
  CHECK((received == SIGHUP));
  std::signal(SIGHUP, earlier);
}

} // namespace
} // namespace spelld::platform
