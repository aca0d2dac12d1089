#pragma once

#include "server/platform/parallel.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace spelld::platform {

/// Works on tasks on every core, and hands them back in the order that they were added. One thread
/// adds and takes, and works too while it waits.
template <typename Task> class OrderedWork {
public:
  explicit OrderedWork(std::function<void(Task &)> work) : work_(std::move(work)) {}
  OrderedWork(const OrderedWork &) = delete;

  /// Drops the tasks that have not been started.
  ~OrderedWork() {
    std::unique_lock lock(mutex_);
    closed_ = true;
    lock.unlock();
    added_.notify_all();
    for (std::thread &helper : helpers_)
      helper.join();
  }

  void add(Task task) {
    std::unique_lock lock(mutex_);
    slots_.push_back({std::move(task)});
    const size_t pending = slots_.size();
    lock.unlock();
    added_.notify_one();
    if (helpers_.size() + 1 < std::min<size_t>(pending, workerCount()))
      helpers_.emplace_back([this] { help(); });
  }

  /// The oldest task, once it is done. There must be one.
  Task take() {
    std::unique_lock lock(mutex_);
    while (!slots_.front().done)
      if (started_ < slots_.size())
        workOnNext(lock);
      else
        finished_.wait(lock);
    Task task = std::move(slots_.front().task);
    slots_.pop_front();
    --started_;
    return task;
  }

private:
  struct Slot {
    Task task;
    bool done = false;
  };

  void help() {
    std::unique_lock lock(mutex_);
    while (!closed_)
      if (started_ < slots_.size())
        workOnNext(lock);
      else
        added_.wait(lock);
  }

  void workOnNext(std::unique_lock<std::mutex> &lock) {
    Slot &slot = slots_[started_++];
    lock.unlock();
    work_(slot.task);
    lock.lock();
    slot.done = true;
    finished_.notify_one();
  }

  const std::function<void(Task &)> work_;
  std::vector<std::thread> helpers_;
  std::condition_variable added_;
  std::condition_variable finished_;

  /// Guards the rest. A task that has been started belongs to its worker until it is done.
  std::mutex mutex_;
  std::deque<Slot> slots_;
  size_t started_ = 0;
  bool closed_ = false;
};

} // namespace spelld::platform
