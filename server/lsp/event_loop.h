#pragma once

#include <llvm/ADT/FunctionExtras.h>

#include <chrono>
#include <memory>
#include <thread>

namespace boost::asio {
class io_context; // NOLINT(readability-identifier-naming)
} // namespace boost::asio

namespace spelld::lsp {

using Task = llvm::unique_function<void()>;

/// Runs tasks one at a time, in order, on the thread that calls `run`. Thread-safe.
class EventLoop {
public:
  EventLoop();
  ~EventLoop();

  void post(Task task);
  void after(std::chrono::milliseconds delay, Task task);

  /// Returns after `stop`. Tasks that have not started by then never run.
  void run();
  void stop();

  boost::asio::io_context &context() { return *context_; }

private:
  std::unique_ptr<boost::asio::io_context> context_;
};

/// An event loop with a thread of its own.
class Worker : public EventLoop {
public:
  Worker() : thread_([this] { run(); }) {}
  ~Worker() { join(); }

  /// Waits for the task that is running, and drops the rest.
  void join();

private:
  std::thread thread_;
};

} // namespace spelld::lsp
