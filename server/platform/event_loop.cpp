#include "server/platform/event_loop.h"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>

#include <csignal>

namespace spelld::platform {
namespace {

namespace asio = boost::asio;

#ifdef _WIN32
constexpr int kHangUp = SIGBREAK;
#else
constexpr int kHangUp = SIGHUP;
#endif

void runAfter(const asio::any_io_executor &executor, std::chrono::milliseconds delay, Task task) {
  auto timer = std::make_shared<asio::steady_timer>(executor, delay);
  timer->async_wait([timer, task = std::move(task)](auto) mutable { task(); });
}

} // namespace

EventLoop::EventLoop() : context_(std::make_unique<asio::io_context>()) {}
EventLoop::~EventLoop() = default;

void EventLoop::post(Task task) { asio::post(*context_, std::move(task)); }

void EventLoop::after(std::chrono::milliseconds delay, Task task) {
  runAfter(context_->get_executor(), delay, std::move(task));
}

void EventLoop::onTerminationSignal(Task task) {
  auto signals = std::make_shared<asio::signal_set>(*context_, SIGTERM, SIGINT, kHangUp);
  signals->async_wait([signals, task = std::move(task)](auto, int) mutable { task(); });
}

void EventLoop::run() {
  const auto keepRunning = asio::make_work_guard(*context_);
  context_->run();
}

void EventLoop::stop() { context_->stop(); }

ThreadPool::ThreadPool(unsigned threads) : pool_(std::make_unique<asio::thread_pool>(threads)) {}
ThreadPool::~ThreadPool() { join(); }

void ThreadPool::post(Task task) { asio::post(*pool_, std::move(task)); }

void ThreadPool::after(std::chrono::milliseconds delay, Task task) {
  runAfter(pool_->get_executor(), delay, std::move(task));
}

void ThreadPool::stop() { pool_->stop(); }

void ThreadPool::join() {
  pool_->stop();
  pool_->join();
}

} // namespace spelld::platform
