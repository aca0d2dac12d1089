#include "protocol/workspace.h"

namespace spelld::protocol {

bool fromJSON(const json::Value &value, WorkspaceFolder &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.map("uri", result.uri);
}

bool fromJSON(const json::Value &value, WorkspaceFoldersChangeEvent &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.mapOptional("added", result.added) &&
         object.mapOptional("removed", result.removed);
}

bool fromJSON(const json::Value &value, DidChangeWorkspaceFoldersParams &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.map("event", result.event);
}

bool fromJSON(const json::Value &value, FileEvent &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.map("uri", result.uri);
}

bool fromJSON(const json::Value &value, DidChangeWatchedFilesParams &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.map("changes", result.changes);
}

bool fromJSON(const json::Value &value, DidChangeConfigurationParams &result, json::Path path) {
  // Some clients send no parameters at all, to say that the server should ask.
  if (isNull(value))
    return true;
  ObjectMapper object(value, path);
  return object && object.mapAny("settings", result.settings);
}

json::Value toJSON(const ConfigurationItem &item) {
  json::Object result{{"section", item.section}};
  if (!item.scopeUri.empty())
    result["scopeUri"] = item.scopeUri;
  return result;
}

json::Value toJSON(const ConfigurationParams &params) {
  return json::Object{{"items", params.items}};
}

json::Value toJSON(const FileSystemWatcher &watcher) {
  return json::Object{{"globPattern", watcher.globPattern}};
}

json::Value toJSON(const DidChangeWatchedFilesRegistrationOptions &options) {
  return json::Object{{"watchers", options.watchers}};
}

json::Value toJSON(const Registration &registration) {
  return json::Object{{"id", registration.id},
                      {"method", registration.method},
                      {"registerOptions", registration.registerOptions}};
}

json::Value toJSON(const RegistrationParams &params) {
  return json::Object{{"registrations", params.registrations}};
}

bool fromJSON(const json::Value &value, ExecuteCommandParams &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.map("command", result.command) &&
         object.mapOptional("arguments", result.arguments);
}

} // namespace spelld::protocol
