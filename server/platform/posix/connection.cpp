#include "server/platform/connection.h"

#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/write.hpp>

#include <array>
#include <tuple>

namespace spelld::platform {
namespace {

namespace asio = boost::asio;
using boost::system::error_code;

/// As much as a pipe holds.
constexpr size_t kReadBytes = size_t{64} << 10;

} // namespace

/// Shared with the read and the write in progress, because it holds their buffers.
struct Connection::State : std::enable_shared_from_this<State> {
  State(asio::io_context &context, Pipes pipes, Handlers ownersHandlers)
      : input(context, pipes.input.release()), output(context, pipes.output.release()),
        handlers(std::move(ownersHandlers)) {}

  void read() {
    input.async_read_some(asio::buffer(incoming),
                          [self = shared_from_this()](error_code error, size_t size) {
                            self->finishRead(error, size);
                          });
  }

  void finishRead(error_code error, size_t size) {
    if (isAbandoned)
      return;
    if (error)
      return handlers.ended();
    handlers.received({incoming.data(), size});
    if (!isAbandoned)
      read();
  }

  asio::posix::stream_descriptor input;
  asio::posix::stream_descriptor output;
  Handlers handlers;
  bool isAbandoned = false;
  bool isWriting = false;
  std::array<char, kReadBytes> incoming;
  std::string header;
  std::string body;
};

Connection::Connection(EventLoop &loop, Pipes pipes, Handlers handlers)
    : state_(std::make_shared<State>(*loop.context_, std::move(pipes), std::move(handlers))) {
  state_->read();
}

Connection::~Connection() {
  state_->isAbandoned = true;
  error_code ignored;
  std::ignore = state_->input.close(ignored);
  std::ignore = state_->output.close(ignored);
}

void Connection::write(std::string header, std::string body, std::function<void(bool)> done) {
  SPELLD_ASSERT(!state_->isWriting);
  state_->isWriting = true;
  state_->header = std::move(header);
  state_->body = std::move(body);
  const std::array buffers = {asio::buffer(state_->header), asio::buffer(state_->body)};
  asio::async_write(state_->output, buffers,
                    [state = state_, done = std::move(done)](error_code error, size_t) {
                      state->isWriting = false;
                      std::string().swap(state->body);
                      if (!state->isAbandoned)
                        done(!error);
                    });
}

} // namespace spelld::platform
