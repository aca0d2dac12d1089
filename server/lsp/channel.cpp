#include "server/lsp/channel.h"

#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/write.hpp>

#include <array>
#include <cstdio>
#include <deque>

namespace spelld::lsp {
namespace {

namespace asio = boost::asio;
using boost::system::error_code;

/// As much as a pipe holds.
constexpr size_t kReadBytes = size_t{64} << 10;
constexpr size_t kMaxBacklogBytes = protocol::kMaxMessageBytes;

} // namespace

/// Shared with the reads and writes in flight, whose buffers it holds.
class Channel::State : public std::enable_shared_from_this<State> {
public:
  State(EventLoop &loop, int input, int output, Handlers handlers)
      : loop_(loop), input_(loop.context(), input), output_(loop.context(), output),
        handlers_(std::move(handlers)) {}

  void read() {
    input_.async_read_some(asio::buffer(incoming_),
                           [self = shared_from_this()](error_code error, size_t size) {
                             if (error)
                               self->reportClosed();
                             else
                               self->deliver({self->incoming_.data(), size});
                           });
  }

  void send(std::string body, std::string topic) {
    if (unwritable_)
      return;
    if (!topic.empty())
      dropWaiting(topic);
    if (backlogBytes_ > kMaxBacklogBytes) {
      std::fputs("spelld: giving up on a peer that has stopped reading\n", stderr);
      stopWriting();
      return;
    }
    backlogBytes_ += body.size();
    waiting_.push_back({std::move(body), std::move(topic)});
    if (!writing_)
      writeNext();
  }

  void flush(Task done) {
    flushed_ = std::move(done);
    if (!writing_)
      writeNext();
  }

  void close() {
    closed_ = true;
    flushed_ = nullptr;
    error_code ignored;
    std::ignore = input_.close(ignored);
    std::ignore = output_.close(ignored);
  }

private:
  struct Outgoing {
    std::string body;
    std::string topic;
  };

  void deliver(std::string_view bytes) {
    reader_.append(bytes);
    while (!closed_) {
      std::optional<protocol::Frame> frame = reader_.next();
      if (!frame)
        return read();
      handlers_.received(std::move(*frame));
    }
  }

  void dropWaiting(const std::string &topic) {
    const auto earlier = std::find_if(waiting_.rbegin(), waiting_.rend(),
                                      [&](const auto &message) { return message.topic == topic; });
    if (earlier == waiting_.rend())
      return;
    backlogBytes_ -= earlier->body.size();
    waiting_.erase(std::next(earlier).base());
  }

  void writeNext() {
    writing_ = !waiting_.empty();
    if (!writing_) {
      body_ = std::string();
      if (Task done = std::exchange(flushed_, nullptr))
        done();
      return;
    }
    body_ = std::move(waiting_.front().body);
    waiting_.pop_front();
    backlogBytes_ -= body_.size();
    header_ = protocol::frameHeader(body_.size());
    const std::array buffers = {asio::buffer(header_), asio::buffer(body_)};
    asio::async_write(output_, buffers, [self = shared_from_this()](error_code error, size_t) {
      if (error)
        self->stopWriting();
      self->writeNext();
    });
  }

  void stopWriting() {
    unwritable_ = true;
    waiting_.clear();
    // Later, because the owner may be in the middle of sending.
    loop_.post([self = shared_from_this()] { self->reportClosed(); });
  }

  void reportClosed() {
    if (!std::exchange(closed_, true))
      handlers_.closed();
  }

  EventLoop &loop_;
  asio::posix::stream_descriptor input_;
  asio::posix::stream_descriptor output_;
  Handlers handlers_;
  bool closed_ = false;

  std::array<char, kReadBytes> incoming_;
  protocol::FrameReader reader_;

  std::deque<Outgoing> waiting_;
  size_t backlogBytes_ = 0;
  std::string header_;
  std::string body_;
  bool writing_ = false;
  bool unwritable_ = false;
  Task flushed_;
};

Channel::Channel(EventLoop &loop, int input, int output, Handlers handlers)
    : state_(std::make_shared<State>(loop, input, output, std::move(handlers))) {
  state_->read();
}

Channel::~Channel() { state_->close(); }

void Channel::send(std::string body, std::string topic) {
  state_->send(std::move(body), std::move(topic));
}

void Channel::flush(Task done) { state_->flush(std::move(done)); }

void onTerminationSignal(EventLoop &loop, Task handler) {
  auto signals = std::make_shared<asio::signal_set>(loop.context(), SIGTERM, SIGINT, SIGHUP);
  signals->async_wait([signals, handler = std::move(handler)](auto, int) mutable { handler(); });
}

} // namespace spelld::lsp
