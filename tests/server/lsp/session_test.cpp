#include "server/lsp/serve.h"
#include "tests/server/lsp/fake_editor.h"

using namespace spelld;
using namespace spelld::testing;
using protocol::ErrorCode;

namespace {

const std::string kTypo = "// We recieve the message.\n";

std::string invalidParams(const Message &response) {
  REQUIRE(response.error);
  CHECK(response.error->code == ErrorCode::InvalidParams);
  return response.error->message;
}

std::string takeLog(FakeEditor &editor, const std::string &part) {
  return at(editor.inbox.take("window/logMessage", part).content, "message");
}

} // namespace

TEST_CASE("requests are served only between initialize and shutdown") {
  FakeEditor editor(lsp::makeServer);
  CHECK(editor.request("shutdown", nullptr).error->code == ErrorCode::ServerNotInitialized);
  editor.initialize();
  CHECK(editor.request("initialize", json::Object()).error->code == ErrorCode::InvalidRequest);
  CHECK(editor.request("textDocument/hover", nullptr).error->code == ErrorCode::MethodNotFound);
  CHECK_FALSE(editor.request("shutdown", nullptr).error);
  CHECK(editor.request("shutdown", nullptr).error->code == ErrorCode::InvalidRequest);
  editor.notify("exit", nullptr);
  CHECK(editor.inbox.takeBytes({"exit"}) == "exit 0");
}

TEST_CASE("a request with a wrong or missing key fails, and the error names the key") {
  FakeEditor editor(lsp::makeServer);
  CHECK(invalidParams(editor.request("initialize", jsonOf(R"({"rootUri": 1})"))) ==
        "expected string at params.rootUri");
  editor.initialize();
  CHECK(invalidParams(editor.request("textDocument/codeAction",
                                     jsonOf(R"({"textDocument": {"url": "a:b"}})"))) ==
        "missing value at params.textDocument.uri");
  const auto command = [&](llvm::StringRef name, std::string_view argument) {
    return invalidParams(editor.responseTo(editor.beginCommand(name, jsonOf(argument))));
  };
  CHECK(command("spelld.addWord", R"({"word": "a", "scope": "team"})") ==
        "unknown value at argument.scope");
  CHECK(contains(command("spelld.addWord", R"({"word": ""})"), "argument.word"));
  CHECK(command("spelld.checkWorkspace", R"({"uris": [1]})") ==
        "expected string at argument.uris[0]");
  CHECK(command("spelld.rename", R"({"uri": "a:b", "position": {"line": 0, "character": 0}})") ==
        "missing value at argument.name");
}

TEST_CASE("a notification with a wrong key is logged and changes nothing") {
  FakeEditor editor(lsp::makeServer);
  editor.initialize(json::Object(), json::Object{{"trace", "messages"}});
  const std::string uri = editor.openText("untitled:1", kTypo, "cpp");
  editor.change(uri, 2, json::Object{{"txet", ""}});
  const Message logged = editor.inbox.take("window/logMessage", "ignoring");
  CHECK(at(logged.content, "type") == "1");
  CHECK(at(logged.content, "message") ==
        "ignoring textDocument/didChange: missing value at params.contentChanges[0].text");
  CHECK(at(editor.action(uri, {0, 8}, "Change"), "title") == "Change to 'receive'");
}

TEST_CASE("optional members may be missing, null or Lua's empty table") {
  for (const std::string nothing : {"null", "[]"}) {
    FakeEditor editor(lsp::makeServer);
    json::Object params;
    for (const llvm::StringRef key : {"rootUri", "rootPath", "workspaceFolders", "capabilities",
                                      "clientInfo", "trace", "initializationOptions"})
      params[key] = jsonOf(nothing);
    const auto initialized = editor.request("initialize", std::move(params));
    CHECK_FALSE(initialized.error);
    json::Object item{{"uri", "untitled:a.cpp"}, {"text", kTypo}, {"version", jsonOf(nothing)}};
    editor.notify("textDocument/didOpen", json::Object{{"textDocument", std::move(item)}});
    CHECK(at(editor.inbox.take("textDocument/publishDiagnostics").content, "diagnostics.0.code") ==
          "spelling");
  }
}

TEST_CASE("the log tells the root, the settings, and why a document is not checked") {
  FakeEditor editor(lsp::makeServer);
  editor.save("spelld.toml", "exclude = [\"old/\"]\n");
  editor.initialize(json::Object(),
                    json::Object{{"trace", "messages"},
                                 {"initializationOptions", json::Object{{"level", "strict"}}}});
  const std::string root = editor.folder.path("project").string();
  CHECK(takeLog(editor, "workspace folder") == "workspace folder: " + root);
  CHECK(takeLog(editor, "from the editor") == R"(settings from the editor: {"level":"strict"})");
  const std::string uri = editor.open("a.cpp", kTypo);
  CHECK(takeLog(editor, "has the language") ==
        uri + " has the language cpp and is in the project " + root);
  const std::string old = editor.open("old/a.cpp", kTypo);
  const std::string reason = takeLog(editor, old + " is not checked");
  CAPTURE(reason);
  CHECK(contains(reason, "exclude"));
}

TEST_CASE("the editor's trace setting says how much of the log it gets") {
  FakeEditor editor(lsp::makeServer);
  editor.initialize();
  editor.sync();
  CHECK_FALSE(editor.inbox.has("window/logMessage"));

  const auto openWithTrace = [&](const std::string &trace) {
    editor.notify("$/setTrace", json::Object{{"value", trace}});
    editor.openText("untitled:" + trace, kTypo);
    editor.sync();
  };
  openWithTrace("messages");
  CHECK(editor.inbox.has("workspace folder: "));
  CHECK(editor.inbox.has("untitled:messages has the language"));
  CHECK_FALSE(editor.inbox.has("notification textDocument/didOpen"));
  openWithTrace("verbose");
  CHECK(editor.inbox.has("notification textDocument/didOpen"));
  openWithTrace("off");
  CHECK_FALSE(editor.inbox.has("untitled:off has the language"));
}

TEST_CASE("progress waits until the client has accepted its token") {
  FakeEditor editor(lsp::makeServer);
  editor.initialize(jsonOf(R"({"window": {"workDoneProgress": true}})"));
  editor.responseTo(editor.beginCommand("spelld.checkWorkspace", nullptr));
  const Message create = editor.inbox.take("window/workDoneProgress/create");
  CHECK_FALSE(editor.inbox.has("$/progress"));
  editor.answer(create, nullptr);
  CHECK(at(editor.inbox.take("$/progress").content, "value.title") == "Checking spelling");
  CHECK(at(editor.inbox.take("$/progress", R"("end")").content, "token") ==
        at(create.content, "token"));
}

TEST_CASE("an edit that the editor refuses is reported to the user") {
  FakeEditor editor(lsp::makeServer);
  editor.initialize();
  const std::string id =
      editor.beginCommand("spelld.fixAll", json::Object{{"uri", editor.open("a.cpp", kTypo)}});
  editor.answer(editor.inbox.take("workspace/applyEdit"),
                jsonOf(R"({"applied": false, "failureReason": "It is read-only."})"));
  CHECK(editor.responseTo(id).content == 0);
  CHECK(contains(at(editor.inbox.take("window/showMessage").content, "message"), "read-only"));
}
