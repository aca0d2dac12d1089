#pragma once

#include "server/platform/task.h"

#include <chrono>
#include <memory>

namespace boost::asio {
class io_context;  // NOLINT(readability-identifier-naming)
class thread_pool; // NOLINT(readability-identifier-naming)
} // namespace boost::asio

namespace spelld::platform {

/// Runs tasks one at a time, in order, on the thread that calls `run`. Thread-safe.
class EventLoop {
public:
  EventLoop();
  ~EventLoop();

  void post(Task task);
  void after(std::chrono::milliseconds delay, Task task);
  /// Runs `task` when the process is told to end: by SIGTERM, SIGINT or SIGHUP.
  void onTerminationSignal(Task task);

  /// Returns after `stop`. Tasks that have not started by then never run.
  void run();
  void stop();

private:
  friend class Connection;
  std::unique_ptr<boost::asio::io_context> context_;
};

/// Runs tasks on threads of its own, and starts them in order. Thread-safe.
class ThreadPool {
public:
  explicit ThreadPool(unsigned threads);
  /// Calls `join`.
  ~ThreadPool();

  void post(Task task);
  void after(std::chrono::milliseconds delay, Task task);

  /// Drops the tasks that have not started, and all later ones.
  void stop();
  /// Does the same, and waits for the tasks that are running.
  void join();

private:
  std::unique_ptr<boost::asio::thread_pool> pool_;
};

/// A pool of one thread, so its tasks run one at a time.
class Worker : public ThreadPool {
public:
  Worker() : ThreadPool(1) {}
};

} // namespace spelld::platform
