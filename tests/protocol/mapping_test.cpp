#include "protocol/lifecycle.h"
#include "protocol/message.h"
#include "protocol/rename.h"
#include "tests/support/catch.h"

using namespace spelld;
using namespace spelld::protocol;

namespace {

template <typename T> llvm::Expected<T> read(std::string_view text) {
  return parse<T>(llvm::cantFail(json::parse(text)), "value");
}

template <typename T> std::string errorIn(std::string_view text) {
  return llvm::toString(read<T>(text).takeError());
}

} // namespace

TEST_CASE("an optional member may be left out, but may not have another type") {
  for (const char *text : {R"({"uri": "a:b"})", R"({"uri": "a:b", "version": null})"})
    CHECK_FALSE(llvm::cantFail(read<VersionedTextDocumentIdentifier>(text)).version);
  CHECK(errorIn<VersionedTextDocumentIdentifier>(R"({"uri": "a:b", "version": "1"})") ==
        "expected integer at value.version");
  CHECK(errorIn<CancelParams>("{}") == "expected number or string at value.id");
}

TEST_CASE("a capability in an unknown shape counts as not declared") {
  const auto can = llvm::cantFail(read<ClientCapabilities>(R"({
    "general": {"positionEncodings": ["utf-7", "utf-32"]}, "window": true, "experimental": [],
    "textDocument": {"diagnostic": []},
    "workspace": {"applyEdit": 1, "workspaceEdit": {"resourceOperations": ["create", "rename"]}}})"));
  CHECK(can.encoding == PositionEncoding::Utf32);
  CHECK((can.pullsDiagnostics && can.renamesFiles));
  CHECK_FALSE((can.appliesEdits || can.workDoneProgress || can.delegatesRenames));
}

TEST_CASE("an edit is written with its renames last, and names files by their old URIs") {
  const auto edit = llvm::cantFail(read<WorkspaceEdit>(R"({"documentChanges": [
    {"kind": "rename", "oldUri": "a:old", "newUri": "a:new"},
    {"textDocument": {"uri": "a:new/x", "version": null}, "edits": []}]})"));
  CHECK(toString(edit) ==
        R"({"documentChanges":[{"edits":[],"textDocument":{"uri":"a:old/x","version":null}},)"
        R"({"kind":"rename","newUri":"a:new","oldUri":"a:old"}]})");
  CHECK(toString(llvm::cantFail(read<WorkspaceEdit>(R"({"changes": {"a:b": []}})"))) ==
        R"({"changes":{"a:b":[]}})");
}

TEST_CASE("a malformed error in a response still fails its request") {
  const Message response = parseMessage(R"({"id": 1, "error": "no"})");
  CHECK(llvm::toString(resultOf<NoParams>(response).takeError()) == R"("no")");
}
