#include "server/platform/parallel.h"

#include <llvm/Support/Threading.h>

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace spelld::platform {

/// Each worker builds a vocabulary of its own; past this, merging them costs more than it saves.
constexpr unsigned kMaxWorkers = 16;

unsigned workerCount() {
  static const unsigned count =
      std::min(llvm::hardware_concurrency().compute_thread_count(), kMaxWorkers);
  return count;
}

// llvm::parallelFor deals out fixed ranges, which suits files of very different sizes badly, and
// its one pool would make the server's other work queue behind the index.
void forEachInParallel(size_t count, llvm::function_ref<void(size_t, unsigned)> work) {
  std::atomic<size_t> next = 0;
  const auto drain = [&](unsigned worker) {
    for (size_t index = next++; index < count; index = next++)
      work(index, worker);
  };
  std::vector<std::thread> helpers;
  for (unsigned worker = 1; worker < std::min<size_t>(count, workerCount()); ++worker)
    helpers.emplace_back(drain, worker);
  drain(0);
  for (std::thread &helper : helpers)
    helper.join();
}

} // namespace spelld::platform
