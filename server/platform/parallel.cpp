#include "server/platform/parallel.h"

#include "server/platform/event_loop.h"

#include <algorithm>
#include <atomic>
#include <thread>
#ifdef __linux__
#include <sched.h>
#endif

namespace spelld::platform {
namespace {

/// Each worker builds a vocabulary of its own; past this, merging them costs more than it saves.
constexpr unsigned kMaxWorkers = 16;

unsigned usableCores() {
#ifdef __linux__
  // A container or `taskset` may allow this process fewer cores than the machine has.
  if (cpu_set_t cores; ::sched_getaffinity(0, sizeof cores, &cores) == 0)
    return CPU_COUNT(&cores);
#endif
  return std::thread::hardware_concurrency();
}

} // namespace

unsigned workerCount() {
  static const unsigned count = std::clamp(usableCores(), 1U, kMaxWorkers);
  return count;
}

void forEachInParallel(size_t count, const std::function<void(size_t, unsigned)> &work) {
  // Workers take one index at a time, because files differ too much in size to share out ranges.
  std::atomic<size_t> next = 0;
  const auto workUntilDone = [&](unsigned worker) {
    for (size_t index = next++; index < count; index = next++)
      work(index, worker);
  };
  const unsigned workers = std::min<size_t>(count, workerCount());
  if (workers <= 1)
    return workUntilDone(0);
  // With one pool for the whole program, the server's other work would wait behind the index.
  ThreadPool pool(workers - 1);
  for (unsigned worker = 1; worker < workers; ++worker)
    pool.post([&, worker] { workUntilDone(worker); });
  workUntilDone(0);
  pool.join();
}

} // namespace spelld::platform
