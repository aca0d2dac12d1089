#include "server/lsp/standard_streams.h"

#include <csignal>
#include <cstdlib>
#include <fcntl.h>
#include <unistd.h>

namespace spelld::lsp {
namespace {

using namespace std::chrono_literals;
using protocol::Message;

constexpr auto kFlushTime = 2s;
/// Editors kill a server that lingers, and a walk of a large folder cannot always be cut short.
constexpr auto kUnwindTime = 500ms;

int duplicate(int descriptor) { return fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1); }

} // namespace

int StandardStreams::run(Handlers handlers) {
  handlers_ = std::move(handlers);
  // Asio makes both streams non-blocking, which a shell that shares them would inherit.
  const int inputFlags = fcntl(STDIN_FILENO, F_GETFL);
  const int outputFlags = fcntl(STDOUT_FILENO, F_GETFL);
  if (inputFlags < 0 || outputFlags < 0) {
    llvm::errs() << "spelld: standard input or output is closed\n";
    return status_;
  }
  const int output = duplicate(STDOUT_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  std::signal(SIGPIPE, SIG_IGN);
  onTerminationSignal(loop_, [this] { loop_.stop(); });
  channel_.emplace(loop_, duplicate(STDIN_FILENO), duplicate(output),
                   Channel::Handlers{[this](protocol::Frame frame) { receive(std::move(frame)); },
                                     handlers_.closed});
  loop_.run();

  channel_.reset();
  fcntl(STDIN_FILENO, F_SETFL, inputFlags);
  fcntl(output, F_SETFL, outputFlags);
  close(output);
  startWatchdog();
  return status_;
}

void StandardStreams::receive(protocol::Frame frame) {
  if (frame.malformed)
    return send(Message::failure(nullptr, protocol::ErrorCode::ParseError, frame.text));
  Message message = protocol::parseMessage(frame.text);
  if (message.kind == Message::Kind::Invalid)
    return send(message);
  handlers_.received(std::move(message), std::move(frame.text));
}

void StandardStreams::send(const Message &message) {
  const bool supersedes = message.method == "textDocument/publishDiagnostics";
  channel_->send(serialize(message), supersedes ? protocol::stringAt(message.content, "uri") : "");
}

void StandardStreams::sendBytes(std::string body) { channel_->send(std::move(body)); }

void StandardStreams::finish(int status) {
  status_ = status;
  channel_->flush([this] { loop_.stop(); });
  loop_.after(kFlushTime, [this] { loop_.stop(); });
}

void StandardStreams::startWatchdog() {
  watchdog_ = std::thread([unwound = unwound_.get_future(), status = status_] {
    if (unwound.wait_for(kUnwindTime) == std::future_status::timeout)
      std::_Exit(status);
  });
}

StandardStreams::~StandardStreams() {
  unwound_.set_value();
  if (watchdog_.joinable())
    watchdog_.join();
}

} // namespace spelld::lsp
