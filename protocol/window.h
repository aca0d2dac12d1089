// The messages that show the user something: notices, questions, the log and progress.
#pragma once

#include "protocol/json.h"

#include <optional>
#include <string>
#include <vector>

namespace spelld::protocol {

enum class MessageType { Error = 1, Warning, Info, Log };

/// The parameters of `window/showMessage` and `window/logMessage`.
struct MessageParams {
  MessageType type = MessageType::Info;
  std::string message;
};
json::Value toJSON(const MessageParams &);

struct MessageActionItem {
  /// Eglot answers with a null title when the user picks nothing.
  std::optional<std::string> title;
};
bool fromJSON(const json::Value &, MessageActionItem &, json::Path);
json::Value toJSON(const MessageActionItem &);

struct ShowMessageRequestParams {
  MessageType type = MessageType::Info;
  std::string message;
  std::vector<MessageActionItem> actions;
};
json::Value toJSON(const ShowMessageRequestParams &);

/// The parameters of `window/workDoneProgress/create` and `window/workDoneProgress/cancel`.
struct ProgressTokenParams {
  /// A number or a string.
  json::Value token = nullptr;
};
bool fromJSON(const json::Value &, ProgressTokenParams &, json::Path);
json::Value toJSON(const ProgressTokenParams &);

struct WorkDoneProgress {
  enum class Kind { Begin, Report, End };
  Kind kind = Kind::Report;
  std::string message;
  std::optional<unsigned> percentage;
  /// These two are only written with `Begin`.
  std::string title;
  bool cancellable = false;
};
bool fromJSON(const json::Value &, WorkDoneProgress &, json::Path);
json::Value toJSON(const WorkDoneProgress &);

struct ProgressParams {
  json::Value token = nullptr;
  WorkDoneProgress value;
};
bool fromJSON(const json::Value &, ProgressParams &, json::Path);
json::Value toJSON(const ProgressParams &);

} // namespace spelld::protocol
