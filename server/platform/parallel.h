#pragma once

#include <cstddef>
#include <functional>

namespace spelld::platform {

/// How many threads are worth running at once. At least 1.
unsigned workerCount();

/// Calls `work` for each index below `count` and returns when all are done. No two calls at a time
/// share a `worker`, which is below `workerCount()`. The calling thread is worker 0.
void forEachInParallel(size_t count,
                       const std::function<void(size_t index, unsigned worker)> &work);

} // namespace spelld::platform
