// An editor in memory. The server's I/O thread runs beside the test, which plays the editor's part:
// it sends messages, and takes those that it expects out of a mailbox.
#pragma once

#include "server/lsp/editor_connection.h"
#include "server/platform/file_uri.h"
#include "tests/support/catch.h"
#include "tests/support/scratch_folder.h"

#include <llvm/ADT/StringExtras.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace spelld::testing {

using protocol::Message;

inline json::Value jsonOf(std::string_view text) { return llvm::cantFail(json::parse(text)); }

/// The member at a path such as `edit.changes.0`, as JSON text; a string comes without its quotes.
inline std::string at(const json::Value &root, llvm::StringRef path) {
  const json::Value *value = &root;
  for (const llvm::StringRef key : llvm::split(path, '.')) {
    size_t index = 0;
    if (const json::Array *array = value->getAsArray())
      value = !key.getAsInteger(10, index) && index < array->size() ? &(*array)[index] : nullptr;
    else
      value = value->getAsObject() ? value->getAsObject()->get(key) : nullptr;
    if (!value)
      return "(missing)";
  }
  return value->getAsString() ? value->getAsString()->str() : protocol::toString(*value);
}

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// The messages that one side has been sent. Thread-safe.
class Mailbox {
public:
  void put(std::string body) {
    const std::lock_guard lock(mutex_);
    bodies_.push_back(std::move(body));
    arrived_.notify_all();
  }

  /// Waits for the first message that has all these pieces of text, and removes it.
  std::string takeBytes(const std::vector<std::string> &parts) {
    // Only a failing test waits this long, even under a sanitizer on a busy machine.
    constexpr std::chrono::seconds kPatience(120);
    std::unique_lock lock(mutex_);
    if (!arrived_.wait_for(lock, kPatience, [&] { return find(parts) != bodies_.end(); }))
      FAIL("no message with " << llvm::join(parts, " and ") << " in\n"
                              << llvm::join(bodies_, "\n"));
    const auto found = find(parts);
    std::string body = std::move(*found);
    bodies_.erase(found);
    return body;
  }
  Message take(const std::string &method, const std::string &part = "") {
    return protocol::parseMessage(takeBytes({'"' + method + '"', part}));
  }
  bool has(const std::string &part) {
    const std::lock_guard lock(mutex_);
    return find({part}) != bodies_.end();
  }

private:
  std::vector<std::string>::iterator find(const std::vector<std::string> &parts) {
    return std::ranges::find_if(bodies_, [&](const std::string &body) {
      return std::ranges::all_of(parts, [&](const auto &part) { return contains(body, part); });
    });
  }

  std::mutex mutex_;
  std::condition_variable arrived_;
  std::vector<std::string> bodies_;
};

constexpr std::string_view kModernCapabilities = R"({
  "textDocument": {"codeAction": {"codeActionLiteralSupport": {}, "disabledSupport": true}},
  "workspace": {"applyEdit": true,
                "workspaceEdit": {"documentChanges": true, "resourceOperations": ["rename"]}}})";

class FakeEditor final : public lsp::EditorConnection {
public:
  explicit FakeEditor(const lsp::MessageHandlerFactory &makeServer)
      : server_(makeServer(*this)), thread_([this] { loop_.run(); }) {
    folder.write("project/spelld.toml", "");
  }
  ~FakeEditor() override {
    loop_.stop();
    thread_.join();
  }

  platform::EventLoop &loop() override { return loop_; }
  void send(const Message &message) override { inbox.put(serialize(message)); }
  void sendBytes(std::string body) override { inbox.put(std::move(body)); }
  void finish(int status) override { inbox.put("exit " + std::to_string(status)); }

  void write(std::string body) {
    loop_.post(
        [this, body = std::move(body)] { server_->receive(protocol::parseMessage(body), body); });
  }
  void notify(std::string method, json::Value params) {
    write(serialize(Message::notification(std::move(method), std::move(params))));
  }
  void answer(const Message &request, json::Value result) {
    write(serialize(Message::response(request.id, std::move(result))));
  }
  /// Returns the request's id.
  std::string begin(std::string method, json::Value params) {
    std::string id = "editor " + std::to_string(++lastId_);
    write(serialize(Message::request(id, std::move(method), std::move(params))));
    return id;
  }
  Message responseTo(const std::string &id) {
    return protocol::parseMessage(inbox.takeBytes({protocol::keyOf(id)}));
  }
  Message request(std::string method, json::Value params) {
    return responseTo(begin(std::move(method), std::move(params)));
  }
  std::string beginCommand(llvm::StringRef command, json::Value argument) {
    return begin(
        "workspace/executeCommand",
        json::Object{{"command", command}, {"arguments", json::Array{std::move(argument)}}});
  }
  /// Returns when the spelling server has handled all that was sent.
  void sync() { responseTo(beginCommand("spelld.nothing", nullptr)); }

  std::string beginInitialize(json::Value capabilities, json::Object more = {}) {
    more["capabilities"] = std::move(capabilities);
    more["rootUri"] = uriOf("");
    return begin("initialize", std::move(more));
  }
  void initialize(json::Value capabilities = jsonOf(kModernCapabilities), json::Object more = {}) {
    const Message response = responseTo(beginInitialize(std::move(capabilities), std::move(more)));
    REQUIRE_FALSE(response.error);
    notify("initialized", json::Object());
  }

  std::string uriOf(const std::string &name) const {
    return platform::uriOfPath(folder.path("project/" + name));
  }
  /// Returns the file's URI.
  std::string save(const std::string &name, std::string_view text) const {
    folder.write("project/" + name, text);
    return uriOf(name);
  }
  std::string openText(const std::string &uri, const std::string &text,
                       const std::string &language = "") {
    json::Object item{{"uri", uri}, {"languageId", language}, {"version", 1}, {"text", text}};
    notify("textDocument/didOpen", json::Object{{"textDocument", std::move(item)}});
    return uri;
  }
  std::string open(const std::string &name, const std::string &text) {
    return openText(save(name, text), text);
  }
  void change(const std::string &uri, int version, json::Object change) {
    notify("textDocument/didChange",
           json::Object{{"textDocument", json::Object{{"uri", uri}, {"version", version}}},
                        {"contentChanges", json::Array{std::move(change)}}});
  }

  std::string beginActions(const std::string &uri, llvm::lsp::Position position,
                           json::Object context = {}) {
    return begin("textDocument/codeAction",
                 json::Object{{"textDocument", json::Object{{"uri", uri}}},
                              {"range", llvm::lsp::Range(position)},
                              {"context", std::move(context)}});
  }
  /// The first action at `position` whose title starts so; null if there is none.
  json::Value action(const std::string &uri, llvm::lsp::Position position, std::string_view title) {
    const Message response = responseTo(beginActions(uri, position));
    REQUIRE(response.content.getAsArray());
    for (const json::Value &offered : *response.content.getAsArray())
      if (at(offered, "title").starts_with(title))
        return offered;
    return nullptr;
  }
  /// Starts the command of an action, and returns the request's id.
  std::string run(const json::Value &action) {
    REQUIRE(at(action, "command") != "(missing)");
    return begin("workspace/executeCommand", jsonOf(at(action, "command")));
  }

  const ScratchFolder folder;
  Mailbox inbox;

private:
  int lastId_ = 0;
  platform::EventLoop loop_;
  std::unique_ptr<lsp::MessageHandler> server_;
  std::thread thread_;
};

} // namespace spelld::testing
