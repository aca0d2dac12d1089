#pragma once

#include "server/platform/event_loop.h"
#include "server/platform/parallel.h"
#include "support/assert.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>

namespace spelld::platform {

/// Works on items on every core, and hands them back in the order that they were added. One thread
/// adds and takes, and works too while it waits. Items that have not been started when it is
/// destroyed are dropped.
template <typename Item> class OrderedWork {
public:
  explicit OrderedWork(std::function<void(Item &)> work) : work_(std::move(work)) {}
  OrderedWork(const OrderedWork &) = delete;

  void add(Item item) {
    std::unique_lock lock(mutex_);
    slots_.push_back({std::move(item)});
    // An only item is left to the thread that takes it, so a small run starts no thread.
    if (slots_.size() == 1 || workerCount() == 1)
      return;
    lock.unlock();
    if (!pool_)
      pool_.emplace(workerCount() - 1);
    pool_->post([this] {
      std::unique_lock poolsLock(mutex_);
      while (workOnNext(poolsLock)) {
      }
    });
  }

  /// The oldest item, once it is done. There must be one.
  Item take() {
    std::unique_lock lock(mutex_);
    SPELLD_ASSERT(!slots_.empty());
    while (!slots_.front().isDone)
      if (!workOnNext(lock))
        finished_.wait(lock);
    Item item = std::move(slots_.front().item);
    slots_.pop_front();
    --started_;
    return item;
  }

  ~OrderedWork() {
    const std::lock_guard lock(mutex_);
    started_ = slots_.size();
  }

private:
  struct Slot {
    Item item;
    bool isDone = false;
  };

  /// Returns false if every item has been started.
  bool workOnNext(std::unique_lock<std::mutex> &lock) {
    if (started_ == slots_.size())
      return false;
    Slot &slot = slots_[started_++];
    lock.unlock();
    work_(slot.item);
    lock.lock();
    slot.isDone = true;
    finished_.notify_one();
    return true;
  }

  const std::function<void(Item &)> work_;
  std::condition_variable finished_;

  /// Guards the next two. An item that has been started belongs to its worker until it is done.
  std::mutex mutex_;
  std::deque<Slot> slots_;
  size_t started_ = 0;

  /// Last, so that its threads end before anything that they use is destroyed.
  std::optional<ThreadPool> pool_;
};

} // namespace spelld::platform
