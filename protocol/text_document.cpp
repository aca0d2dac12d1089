#include "protocol/text_document.h"

namespace spelld::protocol {
namespace {

template <typename Params> json::Value publicationToJson(const Params &params) {
  json::Object result{{"uri", params.uri}, {"diagnostics", params.diagnostics}};
  if (params.version)
    result["version"] = *params.version;
  return result;
}

} // namespace

bool fromJSON(const json::Value &value, TextDocumentIdentifier &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.map("uri", result.uri);
}

json::Value toJSON(const TextDocumentIdentifier &document) {
  return json::Object{{"uri", document.uri}};
}

bool fromJSON(const json::Value &value, VersionedTextDocumentIdentifier &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.map("uri", result.uri) && object.mapOptional("version", result.version);
}

json::Value toJSON(const VersionedTextDocumentIdentifier &document) {
  return json::Object{{"uri", document.uri}, {"version", document.version}};
}

bool fromJSON(const json::Value &value, TextDocumentItem &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.map("uri", result.uri) && object.map("text", result.text) &&
         object.mapOptional("languageId", result.languageId) &&
         object.mapOptional("version", result.version);
}

json::Value toJSON(const TextDocumentItem &item) {
  return json::Object{{"uri", item.uri},
                      {"languageId", item.languageId},
                      {"version", item.version},
                      {"text", item.text}};
}

bool fromJSON(const json::Value &value, DidOpenTextDocumentParams &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.map("textDocument", result.textDocument);
}

json::Value toJSON(const DidOpenTextDocumentParams &params) {
  return json::Object{{"textDocument", params.textDocument}};
}

bool fromJSON(const json::Value &value, DidChangeTextDocumentParams &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.map("textDocument", result.textDocument) &&
         object.map("contentChanges", result.contentChanges);
}

bool fromJSON(const json::Value &value, TextDocumentParams &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.map("textDocument", result.textDocument);
}

json::Value toJSON(const Diagnostic &diagnostic) {
  return json::Object{{"range", diagnostic.range},
                      {"severity", diagnostic.severity},
                      {"source", diagnostic.source},
                      {"code", diagnostic.code},
                      {"message", jsonText(diagnostic.message)}};
}

json::Value toJSON(const PublishDiagnosticsParams &params) { return publicationToJson(params); }

bool fromJSON(const json::Value &value, RelayedDiagnostic &result, json::Path path) {
  ObjectMapper object(value, path);
  if (!object || !object.map("range", result.range))
    return false;
  result.otherMembers = *value.getAsObject();
  result.otherMembers.erase("range");
  return true;
}

json::Value toJSON(const RelayedDiagnostic &diagnostic) {
  json::Object result = diagnostic.otherMembers;
  result["range"] = diagnostic.range;
  return result;
}

bool fromJSON(const json::Value &value, RelayedDiagnostics &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.map("uri", result.uri) && object.mapOptional("version", result.version) &&
         object.map("diagnostics", result.diagnostics);
}

json::Value toJSON(const RelayedDiagnostics &params) { return publicationToJson(params); }

json::Value toJSON(const FullDocumentDiagnosticReport &report) {
  return json::Object{{"kind", "full"}, {"items", report.items}};
}

} // namespace spelld::protocol
