// Windows can wait for a pipe in an event loop only if the pipe was made for that, and those that
// editors give us are not. So one thread blocks on reading and one on writing, and both hand their
// results to the loop. A thread that is blocked cannot be joined, so each owns a share of the state
// and ends on its own.
#include "server/platform/connection.h"

#include "server/platform/windows/win32.h"

#include <array>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

namespace spelld::platform {
namespace {

/// As much as a pipe holds.
constexpr size_t kReadBytes = size_t{64} << 10;

} // namespace

struct Connection::State : std::enable_shared_from_this<State> {
  State(EventLoop &ownersLoop, Pipes ownersPipes, Handlers ownersHandlers)
      : loop(ownersLoop), pipes(std::move(ownersPipes)), handlers(std::move(ownersHandlers)) {}

  void readUntilEnd() {
    while (const size_t count =
               readSome(handleOf(pipes.input), incoming.data(), incoming.size()).valueOr(0)) {
      std::unique_lock lock(mutex);
      isDelivering = true;
      post([this, count] {
        handlers.received({incoming.data(), count});
        const std::lock_guard loopsLock(mutex);
        isDelivering = false;
        changed.notify_all();
      });
      changed.wait(lock, [&] { return !isDelivering || isAbandoned; });
      if (isAbandoned)
        return;
    }
    const std::lock_guard lock(mutex);
    post([this] { handlers.ended(); });
  }

  void writeUntilAbandoned() {
    std::unique_lock lock(mutex);
    while (true) {
      changed.wait(lock, [&] { return outgoing || isAbandoned; });
      if (isAbandoned)
        break;
      const std::string bytes = *std::exchange(outgoing, std::nullopt);
      lock.unlock();
      const bool succeeded = writeAll(handleOf(pipes.output), bytes);
      lock.lock();
      post([this, succeeded] { std::exchange(written, nullptr)(succeeded); });
    }
    pipes.output = File();
  }

  /// Call it with the mutex held. Once the connection is abandoned, the loop may be gone.
  void post(Task task) {
    if (!isAbandoned)
      loop.post([self = shared_from_this(), task = std::move(task)]() mutable {
        if (!self->isAbandoned)
          task();
      });
  }

  EventLoop &loop;
  Pipes pipes;
  /// Only the loop's thread calls these two.
  Handlers handlers;
  std::function<void(bool)> written;
  /// Belongs to the loop's thread while `isDelivering`.
  std::array<char, kReadBytes> incoming;

  /// Guards what follows. Only the loop's thread sets `isAbandoned`, so it reads that freely.
  std::mutex mutex;
  std::condition_variable changed;
  bool isAbandoned = false;
  bool isDelivering = false;
  std::optional<std::string> outgoing;
};

Connection::Connection(EventLoop &loop, Pipes pipes, Handlers handlers)
    : state_(std::make_shared<State>(loop, std::move(pipes), std::move(handlers))) {
  std::thread(&State::readUntilEnd, state_).detach();
  std::thread(&State::writeUntilAbandoned, state_).detach();
}

Connection::~Connection() {
  const std::lock_guard lock(state_->mutex);
  state_->isAbandoned = true;
  state_->changed.notify_all();
  ::CancelIoEx(handleOf(state_->pipes.input), nullptr);
  ::CancelIoEx(handleOf(state_->pipes.output), nullptr);
}

void Connection::write(std::string header, std::string body, std::function<void(bool)> done) {
  SPELLD_ASSERT(!state_->written);
  state_->written = std::move(done);
  const std::lock_guard lock(state_->mutex);
  state_->outgoing = std::move(header) + std::move(body);
  state_->changed.notify_all();
}

} // namespace spelld::platform
