#include "server/lsp/event_loop.h"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

namespace spelld::lsp {

namespace asio = boost::asio;

EventLoop::EventLoop() : context_(std::make_unique<asio::io_context>()) {}
EventLoop::~EventLoop() = default;

void EventLoop::post(Task task) { asio::post(*context_, std::move(task)); }

void EventLoop::after(std::chrono::milliseconds delay, Task task) {
  auto timer = std::make_shared<asio::steady_timer>(*context_, delay);
  timer->async_wait([timer, task = std::move(task)](auto) mutable { task(); });
}

void EventLoop::run() {
  const auto keepRunning = asio::make_work_guard(*context_);
  context_->run();
}

void EventLoop::stop() { context_->stop(); }

void Worker::join() {
  stop();
  if (thread_.joinable())
    thread_.join();
}

} // namespace spelld::lsp
