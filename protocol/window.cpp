#include "protocol/window.h"

#include <array>

namespace spelld::protocol {
namespace {

constexpr std::array<llvm::StringRef, 3> kProgressKinds = {"begin", "report", "end"};

} // namespace

json::Value toJSON(const MessageParams &params) {
  return json::Object{{"type", static_cast<int>(params.type)},
                      {"message", jsonText(params.message)}};
}

bool fromJSON(const json::Value &value, MessageActionItem &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.mapOptional("title", result.title);
}

json::Value toJSON(const MessageActionItem &item) { return json::Object{{"title", item.title}}; }

json::Value toJSON(const ShowMessageRequestParams &params) {
  return json::Object{{"type", static_cast<int>(params.type)},
                      {"message", jsonText(params.message)},
                      {"actions", params.actions}};
}

bool fromJSON(const json::Value &value, ProgressTokenParams &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.mapId("token", result.token);
}

json::Value toJSON(const ProgressTokenParams &params) {
  return json::Object{{"token", params.token}};
}

bool fromJSON(const json::Value &value, WorkDoneProgress &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.mapEnum("kind", result.kind, kProgressKinds) &&
         object.mapOptional("message", result.message) &&
         object.mapOptional("percentage", result.percentage);
}

json::Value toJSON(const WorkDoneProgress &progress) {
  json::Object result{{"kind", kProgressKinds[static_cast<size_t>(progress.kind)]}};
  if (progress.kind == WorkDoneProgress::Kind::Begin) {
    result["title"] = jsonText(progress.title);
    result["cancellable"] = progress.cancellable;
  }
  if (!progress.message.empty())
    result["message"] = jsonText(progress.message);
  if (progress.percentage)
    result["percentage"] = *progress.percentage;
  return result;
}

bool fromJSON(const json::Value &value, ProgressParams &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.mapId("token", result.token) && object.map("value", result.value);
}

json::Value toJSON(const ProgressParams &params) {
  return json::Object{{"token", params.token}, {"value", params.value}};
}

} // namespace spelld::protocol
