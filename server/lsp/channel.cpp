#include "server/lsp/channel.h"

#include "server/platform/log.h"

#include <algorithm>
#include <utility>

namespace spelld::lsp {
namespace {

constexpr size_t kMaxWaitingBytes = protocol::kMaxMessageBytes;

} // namespace

Channel::Channel(platform::EventLoop &loop, platform::Pipes pipes, Handlers handlers)
    : loop_(loop), handlers_(std::make_shared<const Handlers>(std::move(handlers))),
      connection_(loop, std::move(pipes),
                  {.received = [this](std::string_view bytes) { receive(bytes); },
                   .ended = [this] { reportClosed(); }}) {}

void Channel::receive(std::string_view bytes) {
  const auto handlers = handlers_;
  const auto isOpen = isOpen_;
  if (*isOpen)
    reader_.append(bytes);
  while (*isOpen) {
    std::optional<protocol::Frame> frame = reader_.next();
    if (!frame)
      return;
    handlers->received(std::move(*frame));
  }
}

void Channel::send(std::string body, std::string topic) {
  if (!canWrite_)
    return;
  if (!topic.empty())
    dropWaiting(topic);
  if (waitingBytes_ > kMaxWaitingBytes) {
    platform::logError("giving up on a process that has stopped reading");
    return stopWriting();
  }
  waitingBytes_ += body.size();
  waiting_.push_back({std::move(body), std::move(topic)});
  if (!isWriting_)
    writeNext();
}

void Channel::flush(platform::Task done) {
  whenFlushed_ = std::move(done);
  if (!isWriting_)
    writeNext();
}

void Channel::dropWaiting(const std::string &topic) {
  const auto earlier = std::find_if(waiting_.rbegin(), waiting_.rend(),
                                    [&](const auto &message) { return message.topic == topic; });
  if (earlier == waiting_.rend())
    return;
  waitingBytes_ -= earlier->body.size();
  waiting_.erase(std::next(earlier).base());
}

void Channel::writeNext() {
  isWriting_ = !waiting_.empty();
  if (!isWriting_) {
    if (platform::Task done = std::exchange(whenFlushed_, nullptr))
      done();
    return;
  }
  std::string body = std::move(waiting_.front().body);
  waiting_.pop_front();
  waitingBytes_ -= body.size();
  std::string header = protocol::frameHeader(body.size());
  connection_.write(std::move(header), std::move(body), [this](bool succeeded) {
    if (!succeeded)
      stopWriting();
    writeNext();
  });
}

void Channel::stopWriting() {
  canWrite_ = false;
  waiting_.clear();
  // Report it later, because the owner may be in the middle of sending.
  loop_.post([this, isOpen = isOpen_] {
    if (*isOpen)
      reportClosed();
  });
}

void Channel::reportClosed() {
  if (const auto handlers = handlers_; std::exchange(*isOpen_, false))
    handlers->closed();
}

} // namespace spelld::lsp
