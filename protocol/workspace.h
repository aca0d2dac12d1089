// The messages about settings, folders, watched files and commands.
#pragma once

#include "protocol/json.h"

#include <string>
#include <vector>

namespace spelld::protocol {

struct WorkspaceFolder {
  std::string uri;
};
bool fromJSON(const json::Value &, WorkspaceFolder &, json::Path);

struct WorkspaceFoldersChangeEvent {
  std::vector<WorkspaceFolder> added;
  std::vector<WorkspaceFolder> removed;
};
bool fromJSON(const json::Value &, WorkspaceFoldersChangeEvent &, json::Path);

struct DidChangeWorkspaceFoldersParams {
  WorkspaceFoldersChangeEvent event;
};
bool fromJSON(const json::Value &, DidChangeWorkspaceFoldersParams &, json::Path);

struct FileEvent {
  std::string uri;
};
bool fromJSON(const json::Value &, FileEvent &, json::Path);

struct DidChangeWatchedFilesParams {
  std::vector<FileEvent> changes;
};
bool fromJSON(const json::Value &, DidChangeWatchedFilesParams &, json::Path);

struct DidChangeConfigurationParams {
  json::Value settings = nullptr;
};
bool fromJSON(const json::Value &, DidChangeConfigurationParams &, json::Path);

struct ConfigurationItem {
  std::string section;
  /// Empty for the whole workspace.
  std::string scopeUri;
};
json::Value toJSON(const ConfigurationItem &);

struct ConfigurationParams {
  std::vector<ConfigurationItem> items;
};
json::Value toJSON(const ConfigurationParams &);

struct FileSystemWatcher {
  std::string globPattern;
};
json::Value toJSON(const FileSystemWatcher &);

struct DidChangeWatchedFilesRegistrationOptions {
  std::vector<FileSystemWatcher> watchers;
};
json::Value toJSON(const DidChangeWatchedFilesRegistrationOptions &);

struct Registration {
  std::string id;
  std::string method;
  /// Its shape depends on the method.
  json::Value registerOptions = nullptr;
};
json::Value toJSON(const Registration &);

struct RegistrationParams {
  std::vector<Registration> registrations;
};
json::Value toJSON(const RegistrationParams &);

struct ExecuteCommandParams {
  std::string command;
  std::vector<AnyValue> arguments;
};
bool fromJSON(const json::Value &, ExecuteCommandParams &, json::Path);

} // namespace spelld::protocol
