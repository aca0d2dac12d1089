#include "protocol/lifecycle.h"

namespace spelld::protocol {

bool fromJSON(const json::Value &value, TraceValue &result, json::Path path) {
  std::string name;
  if (!fromJSON(value, name, path))
    return false;
  // VS Code also sends "compact", which LSP does not have.
  result = name == "off"       ? TraceValue::Off
           : name == "verbose" ? TraceValue::Verbose
                               : TraceValue::Messages;
  return true;
}

bool fromJSON(const json::Value &value, ProgramInfo &result, json::Path path) {
  ObjectMapper object(value, path);
  json::Value version = nullptr;
  if (!object || !object.mapOptional("name", result.name) || !object.mapAny("version", version))
    return false;
  // Only the log shows it, so a version that is a number or a table is no reason to refuse.
  result.version = version.getAsString().value_or("");
  return true;
}

json::Value toJSON(const ProgramInfo &info) {
  return json::Object{{"name", info.name}, {"version", info.version}};
}

bool fromJSON(const json::Value &value, InitializeParams &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.mapOptional("clientInfo", result.clientInfo) &&
         object.mapOptional("capabilities", result.capabilities) &&
         object.mapOptional("workspaceFolders", result.workspaceFolders) &&
         object.mapOptional("rootUri", result.rootUri) &&
         object.mapOptional("rootPath", result.rootPath) &&
         object.mapAny("initializationOptions", result.initializationOptions) &&
         object.mapOptional("trace", result.trace);
}

json::Value toJSON(const InitializeResult &result) {
  return json::Object{{"capabilities", result.capabilities}, {"serverInfo", result.serverInfo}};
}

bool fromJSON(const json::Value &value, ChosenEncoding &result, json::Path path) {
  ObjectMapper object(value, path);
  json::Value capabilities = nullptr;
  // `offsetEncoding` is clangd's extension from before LSP had `positionEncoding`.
  if (!object || !object.mapOptional("offsetEncoding", result.encoding) ||
      !object.mapAny("capabilities", capabilities))
    return false;
  ObjectMapper declared(capabilities, path.field("capabilities"));
  return declared && declared.mapOptional("positionEncoding", result.encoding);
}

bool fromJSON(const json::Value &value, SetTraceParams &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.map("value", result.value);
}

bool fromJSON(const json::Value &value, CancelParams &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.mapId("id", result.id);
}

json::Value toJSON(const CancelParams &params) { return json::Object{{"id", params.id}}; }

} // namespace spelld::protocol
