#include "server/platform/this_process.h"

#include "support/assert.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace spelld::platform {

namespace {

constexpr std::array kTerminationSignals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
std::array<struct sigaction, kTerminationSignals.size()> earlierActions;
std::atomic<bool> isDeferring = false;
std::atomic<int> deferredSignal = 0;

} // namespace

void setUpProcess() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // Whoever started us may ignore this one, and the system then discards each child's status.
  std::signal(SIGCHLD, SIG_DFL);
}

std::vector<std::string> commandLineArguments(int argc, char **argv) {
  return {argv + std::min(argc, 1), argv + argc};
}

void keepFreedMemory() {
#ifdef __GLIBC__
  constexpr int kSpareBytes = 4 << 20;
  ::mallopt(M_TOP_PAD, kSpareBytes);
  ::mallopt(M_MMAP_THRESHOLD, kSpareBytes);
#endif
}

DeferredTermination::DeferredTermination() {
  SPELLD_ASSERT(!isDeferring);
  isDeferring = true;
  // Blocking the signals would only make the system deliver them to another thread.
  struct sigaction remember = {};
  remember.sa_handler = [](int signal) { deferredSignal = signal; };
  remember.sa_flags = SA_RESTART;
  for (size_t at = 0; at < kTerminationSignals.size(); ++at)
    ::sigaction(kTerminationSignals[at], &remember, &earlierActions[at]);
}

DeferredTermination::~DeferredTermination() {
  for (size_t at = 0; at < kTerminationSignals.size(); ++at)
    ::sigaction(kTerminationSignals[at], &earlierActions[at], nullptr);
  isDeferring = false;
  if (const int signal = deferredSignal.exchange(0))
    std::raise(signal);
}

} // namespace spelld::platform
