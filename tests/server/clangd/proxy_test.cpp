#include "protocol/workspace_edit.h"
#include "server/clangd/proxy.h"
#include "tests/server/lsp/fake_editor.h"

using namespace spelld;
using namespace spelld::testing;
using clangd::ClangdConnection;
using protocol::ErrorCode;

namespace {

const std::string kTypo = "// We recieve the message.\n";
constexpr std::string_view kClangdResult = R"({
  "serverInfo": {"name": "clangd"},
  "capabilities": {"positionEncoding": "utf-8", "astProvider": true,
                   "codeActionProvider": {"codeActionKinds": ["quickfix", "refactor"]},
                   "executeCommandProvider": {"commands": ["clangd.applyFix"]}}})";

/// A proxy between an editor and a clangd, both of which the test plays.
class Conversation {
public:
  Conversation()
      : editor([this](lsp::EditorConnection &connection) {
          return std::make_unique<clangd::Proxy>(connection, [this](auto handlers) {
            handlers_ = std::move(handlers);
            return std::make_unique<Connection>(clangd);
          });
        }) {}

  /// Returns the proxy's answer to `initialize`.
  json::Value start() {
    const std::string id = editor.beginInitialize(jsonOf(kModernCapabilities));
    answerAsClangd("initialize", jsonOf(kClangdResult));
    return editor.responseTo(id).content;
  }

  void writeAsClangd(std::string body) {
    editor.loop().post([this, body = std::move(body)] { handlers_.received(body); });
  }
  void notifyAsClangd(std::string method, json::Value params) {
    writeAsClangd(serialize(Message::notification(std::move(method), std::move(params))));
  }
  void answerAsClangd(const std::string &method, json::Value result) {
    writeAsClangd(serialize(Message::response(clangd.take(method).id, std::move(result))));
  }
  void refuseAsClangd(const std::string &method, const std::string &reason) {
    writeAsClangd(
        serialize(Message::failure(clangd.take(method).id, ErrorCode::UnknownErrorCode, reason)));
  }
  void reportIndex(const std::string &kind) {
    notifyAsClangd("$/progress", json::Object{{"token", "backgroundIndexProgress"},
                                              {"value", json::Object{{"kind", kind}}}});
  }
  void killClangd() {
    editor.loop().post([this] { ClangdConnection::Handlers(handlers_).closed(); });
  }

  std::string beginRename(const std::string &uri) {
    return editor.beginCommand("spelld.rename", json::Object{{"uri", uri},
                                                             {"position", protocol::Position()},
                                                             {"name", "maxLenght"},
                                                             {"newName", "maxLength"}});
  }
  /// Renames the name that stands at the fifth byte of the file.
  void renameAsClangd(const std::string &uri) {
    const protocol::TextEdit edit{{{0, 4}, {0, 13}}, "maxLength"};
    answerAsClangd("textDocument/rename", protocol::WorkspaceEdit{.documents = {{{uri}, {edit}}}});
  }

  /// What clangd has been sent.
  Mailbox clangd;

private:
  struct Connection final : ClangdConnection {
    explicit Connection(Mailbox &target) : mailbox(target) {}
    void send(std::string body) override { mailbox.put(std::move(body)); }
    Mailbox &mailbox;
  };
  ClangdConnection::Handlers handlers_;

public:
  /// Last, so that its thread stops first.
  FakeEditor editor;
};

json::Value clangdError(const std::string &uri) {
  json::Object diagnostic{{"range", protocol::Range({1, 0}, {1, 3})},
                          {"message", "unknown type"},
                          {"category", "Semantic Issue"}};
  return json::Object{{"uri", uri}, {"diagnostics", json::Array{std::move(diagnostic)}}};
}

} // namespace

TEST_CASE("the editor gets clangd's capabilities with those of spelling added") {
  Conversation proxy;
  const json::Value result = proxy.start();
  CHECK(at(result, "serverInfo.name") == "clangd");
  CHECK(at(result, "capabilities.astProvider") == "true");
  CHECK(at(result, "capabilities.codeActionProvider.codeActionKinds") ==
        R"(["quickfix","refactor","source.fixAll","source.fixAll.spelld"])");
  CHECK(at(result, "capabilities.executeCommandProvider.commands")
            .starts_with(R"(["clangd.applyFix","spelld.addWord")"));
  proxy.editor.open("a.cpp", "// 😀 We recieve the message.\n");
  CHECK(at(proxy.editor.inbox.take("textDocument/publishDiagnostics").content,
           "diagnostics.0.range.start.character") == "11");
}

TEST_CASE("what the proxy does not understand passes byte for byte") {
  Conversation proxy;
  proxy.start();
  for (
      const std::string body : {
          R"({ "params": {"z": 1.50, "a": "\u0041"}, "id": 7, "method": "x/y", "jsonrpc": "2.0" })",
          R"({"jsonrpc":"2.0", "method":"textDocument/didOpen", "params":{"textDocument": 1}})",
          R"({"jsonrpc":"2.0", "method":"$/cancelRequest", "params":[]})",
          R"({"jsonrpc":"2.0", "id":8, "method":"workspace/executeCommand", "params":{"command":1}})",
      }) {
    proxy.editor.write(body);
    CHECK(proxy.clangd.takeBytes({body}) == body);
  }
  for (const std::string body : {
           R"({ "result": [1e2, "\/"], "id": 7, "jsonrpc": "2.0" })",
           R"({"jsonrpc":"2.0", "method":"textDocument/publishDiagnostics", "params":{"uri": 1}})",
       }) {
    proxy.writeAsClangd(body);
    CHECK(proxy.editor.inbox.takeBytes({body}) == body);
  }
}

TEST_CASE("each list of diagnostics holds both servers', and clangd's move with an edit") {
  Conversation proxy;
  proxy.start();
  const auto published = [&] {
    return proxy.editor.inbox.take("textDocument/publishDiagnostics", "unknown type").content;
  };
  const std::string uri = proxy.editor.open("a.cpp", kTypo + "Foo foo;\n");
  proxy.editor.inbox.take("textDocument/publishDiagnostics");
  proxy.notifyAsClangd("textDocument/publishDiagnostics", clangdError(uri));
  const json::Value merged = published();
  CHECK(at(merged, "diagnostics.0.category") == "Semantic Issue");
  CHECK(at(merged, "diagnostics.1.source") == "spelld");

  proxy.editor.change(uri, 2, json::Object{{"range", protocol::Range()}, {"text", "\n\n"}});
  const json::Value moved = published();
  CHECK(at(moved, "version") == "2");
  CHECK(at(moved, "diagnostics.0.range.start.line") == "3");
}

TEST_CASE("spelling's actions do not wait for a clangd that is silent") {
  Conversation proxy;
  proxy.start();
  const std::string uri = proxy.editor.open("a.cpp", kTypo);
  CHECK(at(proxy.editor.action(uri, {0, 8}, "Change"), "title") == "Change to 'receive'");
  const Message asked = proxy.clangd.take("textDocument/codeAction");
  CHECK(at(proxy.clangd.take("$/cancelRequest").content, "id") == asked.id.getAsString()->str());

  const std::string id = proxy.editor.beginActions(uri, {0, 0});
  proxy.answerAsClangd("textDocument/codeAction", jsonOf(R"([{"title": "Extract"}])"));
  CHECK(at(proxy.editor.responseTo(id).content, "0.title") == "Extract");
}

TEST_CASE("a dead clangd's requests fail, and the next one gets the unsaved text") {
  Conversation proxy;
  proxy.start();
  const std::string uri = proxy.editor.open("a.cpp", kTypo);
  proxy.editor.change(uri, 2, json::Object{{"text", "int unsaved;\n"}});
  const std::string id = proxy.editor.begin("textDocument/hover", json::Object());
  proxy.killClangd();
  CHECK(proxy.editor.responseTo(id).error->message == "clangd has stopped");
  proxy.answerAsClangd("initialize", jsonOf(kClangdResult));
  CHECK(at(proxy.clangd.take("textDocument/didOpen", "unsaved").content, "textDocument.version") ==
        "2");
}

TEST_CASE("a rename that leaves uses out waits for the index, and then asks") {
  Conversation proxy;
  proxy.start();
  proxy.reportIndex("begin");
  proxy.editor.save("b.cpp", "int b = maxLenght;\n");
  const std::string uri = proxy.editor.open("a.cpp", "int maxLenght;\n");
  proxy.beginRename(uri);
  proxy.answerAsClangd("textDocument/prepareRename", nullptr);
  proxy.renameAsClangd(uri);
  proxy.answerAsClangd("textDocument/prepareRename", nullptr);
  proxy.editor.sync();
  CHECK_FALSE(proxy.clangd.has("textDocument/rename"));
  proxy.reportIndex("end");
  proxy.renameAsClangd(uri);
  const std::string question =
      at(proxy.editor.inbox.take("window/showMessageRequest").content, "message");
  CHECK(contains(question, "int b = maxLenght;"));
  CHECK_FALSE(contains(question, "unfinished"));
}

TEST_CASE("the question says so if clangd never finishes an index") {
  Conversation proxy;
  proxy.start();
  proxy.editor.save("b.cpp", "int b = maxLenght;\n");
  const std::string uri = proxy.editor.open("a.cpp", "int maxLenght;\n");
  proxy.beginRename(uri);
  for (int attempt = 0; attempt < 2; ++attempt) {
    proxy.answerAsClangd("textDocument/prepareRename", nullptr);
    proxy.renameAsClangd(uri);
  }
  CHECK(contains(at(proxy.editor.inbox.take("window/showMessageRequest").content, "message"),
                 "The index of clangd is unfinished"));
}

TEST_CASE("a symbol of a system header is refused, and a macro is offered by text") {
  const bool isMacro = GENERATE(true, false);
  Conversation proxy;
  proxy.start();
  const std::string uri = proxy.editor.open("a.cpp", "int a = maxLenght;\n");
  proxy.beginRename(uri);
  proxy.refuseAsClangd("textDocument/prepareRename", "symbol is not a supported kind");
  proxy.answerAsClangd("textDocument/declaration", json::Array{json::Object{{"uri", uri}}});
  const char *usr = isMacro ? "c:a.cpp@8@macro@maxLenght" : "c:@maxLenght";
  proxy.answerAsClangd("textDocument/symbolInfo", json::Array{json::Object{{"usr", usr}}});
  const Message shown =
      proxy.editor.inbox.take(isMacro ? "window/showMessageRequest" : "window/showMessage");
  CHECK(contains(at(shown.content, "message"), "not a supported kind"));
}

TEST_CASE("without a clangd, spelling is served alone") {
  FakeEditor editor([](lsp::EditorConnection &connection) {
    return std::make_unique<clangd::Proxy>(
        connection, [](const auto &) { return llvm::createStringError("it is not installed"); });
  });
  editor.initialize();
  CHECK(at(editor.inbox.take("window/showMessage").content, "message") ==
        "spelld-clangd: it is not installed. Only spelling is checked.");
  CHECK(at(editor.action(editor.open("a.cpp", kTypo), {0, 8}, "Change"), "title") ==
        "Change to 'receive'");
}
