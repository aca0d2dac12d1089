#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>

#include <cstddef>

namespace spelld::platform {

unsigned workerCount();

/// Calls `work` for each index below `count` and returns when all are done. No two calls at a time
/// share a `worker`, which is below `workerCount()`. The calling thread is worker 0.
void forEachInParallel(size_t count, llvm::function_ref<void(size_t index, unsigned worker)> work);

} // namespace spelld::platform
