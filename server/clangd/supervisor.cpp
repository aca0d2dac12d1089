#include "server/clangd/supervisor.h"

#include "protocol/lifecycle.h"
#include "server/platform/log.h"
#include "support/assert.h"

#include <random>

namespace spelld::clangd {
namespace {

using namespace protocol;
using namespace std::chrono_literals;

/// A clangd that dies more often than this probably crashes on an open file, and would go on doing
/// so.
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
  SPELLD_ASSERT(state_ == State::Absent && !hasInitialized_);
  initializeParams_ = std::move(initializeParams);
  state_ = State::Starting;
  launch({});
}

void Supervisor::launch(Documents documents) {
  if (state_ != State::Starting)
    return;
  llvm::Expected<std::unique_ptr<ClangdConnection>> started =
      launcher_({.received = [this](std::string body) { receive(std::move(body)); },
                 .closed = [this] { died(); }});
  // Later, so that no handler runs during `start`.
  if (!started)
    return loop_.post([this, reason = llvm::toString(started.takeError())] { giveUp(reason); });
  connection_ = std::move(*started);
  const std::string id = newId();
  ownRequests_[keyOf(id)] = [this, documents = std::move(documents)](const Message &answer) {
    if (connection_)
      finishLaunch(answer, documents);
  };
  connection_->send(serialize(Message::request(id, "initialize", initializeParams_)));
  loop_.after(kInitializeTime, [this, id] {
    if (ownRequests_.contains(keyOf(id)))
      giveUp("clangd does not answer");
  });
}

void Supervisor::finishLaunch(const Message &answer, const Documents &documents) {
  if (answer.error)
    return giveUp("clangd did not start: " + answer.error->message);
  state_ = State::Running;
  if (!std::exchange(hasInitialized_, true))
    return handlers_.initialized(answer.content);
  send(Message::notification("initialized", json::Object()));
  for (const std::string &change : configurationChanges_)
    sendBytes(change);
  for (const TextDocumentItem &item : documents)
    send(Message::notification("textDocument/didOpen", DidOpenTextDocumentParams{item}));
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
  // These may carry compile commands, which a clangd that is started again must get too.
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
    send(Message::notification("$/cancelRequest", CancelParams{id}));
}

void Supervisor::sendBytes(std::string body) {
  if (state_ == State::Running)
    connection_->send(std::move(body));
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
    // Each clangd counts from zero, and the editor may still owe an answer to the one before.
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
    dropConnection();
    if (platform::Task done = std::exchange(exited_, nullptr))
      done();
    return;
  }
  const auto now = std::chrono::steady_clock::now();
  std::erase_if(recentDeaths_, [&](auto death) { return now - death > kRestartWindow; });
  recentDeaths_.push_back(now);
  if (recentDeaths_.size() > kMaxRestarts)
    return giveUp("clangd keeps stopping; its log may say why");
  state_ = State::Starting;
  dropConnection();
  handlers_.lost(hasInitialized_ ? "clangd has stopped, and is being started again." : "");
  handlers_.listDocuments([this](Documents documents) { launch(std::move(documents)); });
}

void Supervisor::giveUp(const std::string &reason) {
  platform::logInfo("going on without clangd: ", reason);
  state_ = State::Absent;
  dropConnection();
  handlers_.lost(reason + ". Only spelling is checked.");
  if (!std::exchange(hasInitialized_, true))
    handlers_.initialized(nullptr);
}

void Supervisor::dropConnection() {
  connection_.reset();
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

void Supervisor::exit(platform::Task done) {
  stopping_ = true;
  exited_ = std::move(done);
  if (state_ != State::Running)
    return died();
  send(Message::notification("exit", nullptr));
  loop_.after(kExitTime, [this] { died(); });
}

} // namespace spelld::clangd
