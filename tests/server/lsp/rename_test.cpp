#include "protocol/workspace_edit.h"
#include "server/lsp/serve.h"
#include "tests/server/lsp/fake_editor.h"

using namespace spelld;
using namespace spelld::testing;
using protocol::TextEdit;
using protocol::WorkspaceEdit;

namespace {

const std::string kDeclaration = "static int maxLenght;\n";

std::string beginRename(FakeEditor &editor, const std::string &uri,
                        const std::string &name = "maxLenght",
                        const std::string &newName = "maxLength") {
  return editor.beginCommand("spelld.rename", json::Object{{"uri", uri},
                                                           {"position", protocol::Position()},
                                                           {"name", name},
                                                           {"newName", newName}});
}

/// Returns the question.
std::string choose(FakeEditor &editor, const std::string &title) {
  const Message question = editor.inbox.take("window/showMessageRequest");
  editor.answer(question, json::Object{{"title", title}});
  return at(question.content, "message");
}

WorkspaceEdit acceptEdit(FakeEditor &editor) {
  const Message request = editor.inbox.take("workspace/applyEdit");
  editor.answer(request, json::Object{{"applied", true}});
  return llvm::cantFail(protocol::parse<WorkspaceEdit>(jsonOf(at(request.content, "edit")), ""));
}

/// The new texts that an edit puts in one document, joined by `|`.
std::string newTextsIn(const WorkspaceEdit &edit, const std::string &uri) {
  std::vector<std::string> texts;
  for (const protocol::TextDocumentEdit &document : edit.documents)
    if (document.textDocument.uri == uri)
      for (const TextEdit &change : document.edits)
        texts.push_back(change.newText);
  return llvm::join(texts, "|");
}

json::Value delegatingCapabilities() {
  json::Value capabilities = jsonOf(kModernCapabilities);
  (*capabilities.getAsObject())["experimental"] = jsonOf(R"({"spelld": {"rename": true}})");
  return capabilities;
}

json::Value serverEdit(const std::string &uri, int begin, int end, const std::string &text) {
  const TextEdit edit{{{0, begin}, {0, end}}, text};
  return json::Object{{"edit", WorkspaceEdit{.documents = {{{uri}, {edit}}}}}};
}

} // namespace

TEST_CASE("a question counts the uses and shows a few lines of source as plain text") {
  FakeEditor editor(lsp::makeServer);
  editor.initialize();
  std::string uses = "int a = maxLenght; // \x1b[2J [go](command:quit)\n";
  for (int line = 0; line < 29; ++line)
    uses += "int b = maxLenght + " + std::to_string(line) + ";\n";
  editor.save("b.cpp", uses);
  const std::string id = beginRename(editor, editor.open("a.cpp", kDeclaration));
  const std::string question = choose(editor, "Cancel");
  CAPTURE(question);
  CHECK(question.starts_with("Replace 'maxLenght' with 'maxLength' everywhere?\n"));
  CHECK(contains(question, "30"));
  CHECK(contains(question, "b.cpp:2"));
  CHECK(contains(question, "int b = maxLenght + 0;"));
  CHECK(std::ranges::count(question, '\n') < 8);
  CHECK_FALSE(contains(question, "\x1b"));
  CHECK(contains(question, "[go] (command:quit)"));
  CHECK(editor.responseTo(id).content == false);
  CHECK_FALSE(editor.inbox.has("workspace/applyEdit"));
}

TEST_CASE("a doubt that comes up while the user reads the question is asked about too") {
  FakeEditor editor(lsp::makeServer);
  editor.initialize();
  editor.save("b.cpp", "int b = maxLenght;\n");
  const std::string id = beginRename(editor, editor.open("a.cpp", kDeclaration));
  const Message first = editor.inbox.take("window/showMessageRequest");
  editor.save("c.cpp", "int c = maxLenght;\n");
  editor.answer(first, json::Object{{"title", "Replace everywhere"}});
  CHECK(contains(choose(editor, "Replace everywhere"), "c.cpp:1"));
  CHECK(acceptEdit(editor).documents.size() == 3);
  CHECK(editor.responseTo(id).content == true);
}

TEST_CASE("an edit is wholly the language server's or wholly by text") {
  FakeEditor editor(lsp::makeServer);
  editor.initialize(delegatingCapabilities());
  const std::string library = editor.save("lib.js", "export const maxLenght = 1;\n");
  const std::string uri = editor.open("a.js", "import { maxLenght } from './lib.js';\n");
  const json::Value alias = serverEdit(uri, 9, 18, "maxLenght as maxLength");
  beginRename(editor, uri);
  editor.answer(editor.inbox.take("spelld/rename"), alias);
  choose(editor, "Replace everywhere");
  editor.answer(editor.inbox.take("spelld/rename"), alias);
  const WorkspaceEdit edit = acceptEdit(editor);
  CHECK(newTextsIn(edit, uri) == "maxLength");
  CHECK(newTextsIn(edit, library) == "maxLength");
}

TEST_CASE("a language server is asked again if the document changes while it works") {
  FakeEditor editor(lsp::makeServer);
  editor.initialize(delegatingCapabilities());
  const std::string uri = editor.open("a.cpp", kDeclaration);
  beginRename(editor, uri);
  const Message stale = editor.inbox.take("spelld/rename");
  editor.change(uri, 2, json::Object{{"text", "  " + kDeclaration}});
  editor.answer(stale, serverEdit(uri, 11, 20, "maxLength"));
  const Message fresh = editor.inbox.take("spelld/rename");
  CHECK(at(fresh.content, "position.character") == "13");
  editor.answer(fresh, serverEdit(uri, 13, 22, "maxLength"));
  const WorkspaceEdit edit = acceptEdit(editor);
  CHECK(edit.documents.at(0).textDocument.version == 2);
  CHECK(edit.documents.at(0).edits.at(0).range.start.character == 13);
}

TEST_CASE("an edit that would delete a file is not passed on") {
  FakeEditor editor(lsp::makeServer);
  editor.initialize(delegatingCapabilities());
  beginRename(editor, editor.open("a.cpp", kDeclaration));
  editor.answer(editor.inbox.take("spelld/rename"),
                jsonOf(R"({"edit": {"documentChanges": [{"kind": "delete", "uri": "a:b"}]}})"));
  CHECK(contains(choose(editor, "Cancel"), "cannot be used"));
}

TEST_CASE("the other cells of a notebook are searched, and no other notebook's") {
  FakeEditor editor(lsp::makeServer);
  editor.initialize();
  const auto openCell = [&](const std::string &name, const std::string &text) {
    return editor.openText("vscode-notebook-cell://host:80/elsewhere/" + name, text, "python");
  };
  const std::string first = openCell("a.ipynb#one", "maxLenght = 1\n");
  const std::string second = openCell("a.ipynb#two", "print(maxLenght)\n");
  const std::string foreign = openCell("b.ipynb#one", "maxLenght = 2\n");
  beginRename(editor, first);
  CHECK(contains(choose(editor, "Replace everywhere"), "print(maxLenght)"));
  const WorkspaceEdit edit = acceptEdit(editor);
  CHECK(newTextsIn(edit, first) == "maxLength");
  CHECK(newTextsIn(edit, second) == "maxLength");
  CHECK(newTextsIn(edit, foreign).empty());
}

TEST_CASE("a misspelled header is renamed with its includes, if the editor can rename files") {
  const bool canRenameFiles = GENERATE(true, false);
  FakeEditor editor(lsp::makeServer);
  json::Value capabilities = jsonOf(kModernCapabilities);
  if (!canRenameFiles)
    (*capabilities.getAsObject())["workspace"] = json::Object{{"applyEdit", true}};
  editor.initialize(capabilities);
  const std::string header = editor.save("reciever.h", "int one();\n");
  const std::string other = editor.save("b.cpp", "#include \"reciever.h\"\n");
  const std::string uri = editor.open("a.cpp", "#include \"reciever.h\"\n");
  const std::string id =
      editor.beginCommand("spelld.rename", json::Object{{"uri", uri},
                                                        {"position", protocol::Position(0, 10)},
                                                        {"name", "reciever"},
                                                        {"newName", "receiver"},
                                                        {"subject", "text"}});
  if (canRenameFiles) {
    const Message question = editor.inbox.take("window/showMessageRequest", "receiver.h");
    editor.answer(question, jsonOf(at(question.content, "actions.0")));
    const WorkspaceEdit edit = acceptEdit(editor);
    REQUIRE(edit.renames.size() == 1);
    CHECK(edit.renames[0].oldUri == header);
    CHECK(edit.renames[0].newUri == editor.uriOf("receiver.h"));
    CHECK(newTextsIn(edit, other) == "receiver");
  } else {
    CHECK(contains(at(editor.inbox.take("window/showMessage").content, "message"), "reciever.h"));
  }
  CHECK(editor.responseTo(id).content == canRenameFiles);
}

TEST_CASE("an action that carries its edit is offered only if the plan has no doubt") {
  FakeEditor editor(lsp::makeServer);
  editor.initialize(json::Object());
  const std::string uri = editor.open("a.cpp", kDeclaration);
  CHECK(at(editor.action(uri, {0, 16}, "Rename 'maxLenght' to 'maxLength'"), "edit") !=
        "(missing)");
  editor.save("b.cpp", "int maxLength;\n");
  CHECK(editor.action(uri, {0, 16}, "Rename 'maxLenght' to 'maxLength'") == nullptr);
}

TEST_CASE("Eglot's command is answered before the question, so that it cannot time out") {
  FakeEditor editor(lsp::makeServer);
  editor.initialize(jsonOf(kModernCapabilities),
                    json::Object{{"clientInfo", json::Object{{"name", "Eglot"}}}});
  editor.save("b.cpp", "int b = maxLenght;\n");
  CHECK_FALSE(editor.responseTo(beginRename(editor, editor.open("a.cpp", kDeclaration))).error);
  choose(editor, "Replace everywhere");
  CHECK(acceptEdit(editor).documents.size() == 2);
}
