#include "server/clangd/supervisor.h"

#include <random>

namespace spelld::clangd {
namespace {

using namespace protocol;
using namespace std::chrono_literals;

/// More deaths than this in so short a time will go on, probably over an open file.
constexpr size_t kMaxRestarts = 3;
constexpr auto kRestartWindow = 10min;
/// clangd finishes the file that it is indexing before it exits, which may take far longer.
constexpr auto kExitTime = 1s;
/// clangd answers `initialize` at once; a program that does not in this time never will.
constexpr auto kInitializeTime = 30s;

Message unanswerable(json::Value id) {
  return Message::failure(std::move(id), ErrorCode::RequestFailed, "clangd has stopped");
}

} // namespace

std::string Supervisor::randomIdPrefix() {
  return "proxy-" + std::to_string(std::random_device()()) + "/";
}

void Supervisor::start(json::Value initializeParams) {
  initializeParams_ = std::move(initializeParams);
  state_ = State::Starting;
  launch({});
}

void Supervisor::launch(json::Array documents) {
  if (state_ != State::Starting)
    return;
  llvm::Expected<std::string> program = findClangd();
  llvm::Expected<ChildProcess::Started> started =
      program ? ChildProcess::start(*program, arguments_) : program.takeError();
  if (!started)
    return giveUp(llvm::toString(started.takeError()));
  process_ = std::move(started->process);
  const auto received = [this](Frame frame) {
    if (frame.malformed)
      llvm::errs() << "spelld-clangd: in clangd's output: " << frame.text << "\n";
    else
      receive(std::move(frame.text));
  };
  channel_.emplace(loop_, started->fromChild, started->toChild,
                   lsp::Channel::Handlers{received, [this] { died(); }});
  const std::string id = newId();
  ownRequests_[keyOf(id)] = [this, documents = std::move(documents)](const Message &answer) {
    if (channel_)
      finishLaunch(answer, documents);
  };
  channel_->send(serialize(Message::request(id, "initialize", initializeParams_)));
  loop_.after(kInitializeTime, [this, id] {
    if (ownRequests_.contains(keyOf(id)))
      giveUp("clangd does not answer");
  });
}

void Supervisor::finishLaunch(const Message &answer, const json::Array &documents) {
  if (answer.error)
    return giveUp("clangd did not start: " + answer.error->message);
  state_ = State::Running;
  if (!std::exchange(hasInitialized_, true))
    return handlers_.initialized(answer.content);
  send(Message::notification("initialized", json::Object()));
  for (const std::string &change : configurationChanges_)
    sendBytes(change);
  for (const json::Value &item : documents)
    send(Message::notification("textDocument/didOpen", json::Object{{"textDocument", item}}));
  for (std::string &body : std::exchange(waiting_, {}))
    sendBytes(std::move(body));
}

void Supervisor::forward(const Message &message, std::string body) {
  if (message.kind == Message::Kind::Response)
    return forwardResponse(message, std::move(body));
  if (message.kind == Message::Kind::Request) {
    if (state_ == State::Absent)
      return handlers_.received({message.id}, serialize(unanswerable(message.id)));
    editorRequests_.insert_or_assign(keyOf(message.id), message.id);
  }
  // These may carry compile commands.
  if (message.method == "workspace/didChangeConfiguration") {
    std::erase(configurationChanges_, body);
    configurationChanges_.push_back(body);
  }
  sendBytes(std::move(body));
}

void Supervisor::forwardResponse(Message response, std::string body) {
  auto asked = clangdRequests_.extract(keyOf(response.id));
  if (!asked || isNull(asked.mapped()))
    return;
  if (asked.mapped() != response.id) {
    response.id = std::move(asked.mapped());
    body = serialize(response);
  }
  sendBytes(std::move(body));
}

std::string Supervisor::request(std::string method, json::Value params, ResponseHandler handler) {
  std::string id = newId();
  if (state_ == State::Absent) {
    loop_.post([id, handler = std::move(handler)] { handler(unanswerable(id)); });
    return id;
  }
  ownRequests_[keyOf(id)] = std::move(handler);
  send(Message::request(id, std::move(method), std::move(params)));
  return id;
}

void Supervisor::cancel(const std::string &id) {
  if (ownRequests_.erase(keyOf(id)) > 0)
    send(Message::notification("$/cancelRequest", json::Object{{"id", id}}));
}

void Supervisor::sendBytes(std::string body) {
  if (state_ == State::Running)
    channel_->send(std::move(body));
  else if (state_ == State::Starting)
    waiting_.push_back(std::move(body));
}

void Supervisor::receive(std::string body) {
  Envelope envelope = skimMessage(body);
  if (envelope.method.empty()) {
    if (envelope.id.getAsString().value_or("").starts_with(idPrefix_)) {
      if (auto own = ownRequests_.extract(keyOf(envelope.id)))
        own.mapped()(parseMessage(body));
      return;
    }
    editorRequests_.erase(keyOf(envelope.id));
  } else if (!isNull(envelope.id)) {
    json::Value clangdId = envelope.id;
    // Each clangd counts from zero, and the editor may still owe its forerunner an answer.
    if (clangdRequests_.contains(keyOf(envelope.id))) {
      Message renumbered = parseMessage(body);
      envelope.id = renumbered.id = newId();
      body = serialize(renumbered);
    }
    clangdRequests_.emplace(keyOf(envelope.id), std::move(clangdId));
  }
  handlers_.received(envelope, std::move(body));
}

void Supervisor::died() {
  if (stopping_) {
    state_ = State::Absent;
    dropConversation();
    if (lsp::Task done = std::exchange(exited_, nullptr))
      done();
    return;
  }
  const auto now = std::chrono::steady_clock::now();
  std::erase_if(recentDeaths_, [&](auto death) { return now - death > kRestartWindow; });
  recentDeaths_.push_back(now);
  if (recentDeaths_.size() > kMaxRestarts)
    return giveUp("clangd keeps stopping; its log may say why");
  state_ = State::Starting;
  dropConversation();
  handlers_.lost(hasInitialized_ ? "clangd has stopped, and is being started again." : "");
  handlers_.listDocuments([this](json::Array documents) { launch(std::move(documents)); });
}

void Supervisor::giveUp(const std::string &reason) {
  state_ = State::Absent;
  dropConversation();
  handlers_.lost(reason + ". Only spelling is checked.");
  if (!std::exchange(hasInitialized_, true))
    handlers_.initialized(nullptr);
}

void Supervisor::dropConversation() {
  channel_.reset();
  process_.reset();
  waiting_.clear();
  for (auto &[key, clangdId] : clangdRequests_)
    clangdId = nullptr;
  for (const auto &[key, id] : std::exchange(editorRequests_, {}))
    handlers_.received({id}, serialize(unanswerable(id)));
  for (const auto &[key, handler] : std::exchange(ownRequests_, {}))
    handler(unanswerable(nullptr));
}

void Supervisor::shutDown() {
  stopping_ = true;
  request("shutdown", nullptr, [](const Message &) {});
}

void Supervisor::exit(lsp::Task done) {
  stopping_ = true;
  exited_ = std::move(done);
  if (state_ != State::Running)
    return died();
  send(Message::notification("exit", nullptr));
  loop_.after(kExitTime, [this] { died(); });
}

} // namespace spelld::clangd
