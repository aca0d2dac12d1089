#include "protocol/rename.h"

namespace spelld::protocol {

json::Value toJSON(const TextDocumentPositionParams &params) {
  return json::Object{{"textDocument", params.textDocument}, {"position", params.position}};
}

json::Value toJSON(const RenameParams &params) {
  return json::Object{{"textDocument", params.textDocument},
                      {"position", params.position},
                      {"newName", params.newName}};
}

bool fromJSON(const json::Value &value, Location &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && (object.map("targetUri", result.uri) || object.map("uri", result.uri));
}

bool fromJSON(const json::Value &value, SymbolDetails &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.mapOptional("usr", result.usr);
}

bool fromJSON(const json::Value &value, DelegatedRenameParams &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.map("textDocument", result.textDocument) &&
         object.map("position", result.position) && object.map("newName", result.newName) &&
         object.mapOptional("awaitIndex", result.awaitIndex) &&
         object.mapOptional("workDoneToken", result.workDoneToken);
}

json::Value toJSON(const DelegatedRenameParams &params) {
  return json::Object{{"textDocument", params.textDocument},
                      {"position", params.position},
                      {"newName", params.newName},
                      {"awaitIndex", params.awaitIndex},
                      {"workDoneToken", params.workDoneToken}};
}

bool fromJSON(const json::Value &value, DelegatedRenameResult &result, json::Path path) {
  if (isNull(value))
    return true;
  ObjectMapper object(value, path);
  return object && object.mapOptional("edit", result.edit) &&
         object.mapOptional("positionEncoding", result.positionEncoding) &&
         object.mapOptional("provisional", result.provisional) &&
         object.mapOptional("serverName", result.serverName) &&
         object.mapOptional("declined", result.declined) &&
         object.mapOptional("declaration", result.declaration);
}

json::Value toJSON(const DelegatedRenameResult &result) {
  if (result.edit)
    return json::Object{{"edit", *result.edit},
                        {"positionEncoding", result.positionEncoding},
                        {"provisional", result.provisional},
                        {"serverName", result.serverName}};
  if (result.declined)
    return json::Object{{"declined", *result.declined}, {"declaration", result.declaration}};
  return nullptr;
}

} // namespace spelld::protocol
