#include "server/lsp/command_arguments.h"

#include <array>

namespace spelld::lsp {
namespace {

using protocol::jsonText;
using protocol::ObjectMapper;

constexpr std::array<llvm::StringRef, 2> kScopeNames = {"project", "user"};
constexpr std::array<llvm::StringRef, 2> kReachNames = {"expected", "everywhere"};
constexpr std::array<llvm::StringRef, 2> kSubjectNames = {"identifier", "text"};

bool mapNonEmpty(ObjectMapper &object, llvm::StringLiteral key, std::string &out, json::Path path) {
  if (!object.map(key, out))
    return false;
  if (out.empty())
    path.field(key).report("expected a string that is not empty");
  return !out.empty();
}

} // namespace

bool fromJSON(const json::Value &value, AddWordArgument &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && mapNonEmpty(object, "word", result.word, path) &&
         (object.isLeftOut("scope") || object.mapEnum("scope", result.scope, kScopeNames)) &&
         object.mapOptional("uri", result.uri);
}

json::Value toJSON(const AddWordArgument &argument) {
  return json::Object{{"word", jsonText(argument.word)},
                      {"scope", kScopeNames[static_cast<size_t>(argument.scope)]},
                      {"uri", argument.uri}};
}

bool fromJSON(const json::Value &value, ApplyEditArgument &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.map("edit", result.edit);
}

json::Value toJSON(const ApplyEditArgument &argument) {
  return json::Object{{"edit", argument.edit}};
}

bool fromJSON(const json::Value &value, CheckWorkspaceArgument &result, json::Path path) {
  // No argument, or the `[]` that Lua writes for an empty one.
  if (protocol::isNull(value) || value == json::Array())
    return true;
  ObjectMapper object(value, path);
  return object && object.mapOptional("uris", result.uris) &&
         object.mapOptional("keep", result.keep);
}

json::Value toJSON(const CheckWorkspaceResult &result) {
  json::Array problems;
  for (const std::string &problem : result.problems)
    problems.push_back(jsonText(problem));
  json::Object object{{"filesChecked", result.filesChecked},
                      {"files", result.files},
                      {"problems", std::move(problems)},
                      {"truncated", result.truncated}};
  if (!result.stoppedBy.empty())
    object["stoppedBy"] = jsonText(result.stoppedBy);
  return object;
}

json::Value toJSON(const WorkspaceFindingsParams &params) {
  return json::Object{{"files", params.files}};
}

bool fromJSON(const json::Value &value, CorrectArgument &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.map("uri", result.uri) && object.map("position", result.position) &&
         object.map("text", result.text) && object.map("replacement", result.replacement);
}

json::Value toJSON(const CorrectArgument &argument) {
  return json::Object{{"uri", argument.uri},
                      {"position", argument.position},
                      {"text", argument.text},
                      {"replacement", argument.replacement}};
}

bool fromJSON(const json::Value &value, FixAllArgument &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.map("uri", result.uri) &&
         object.mapOptional("saysIfNone", result.saysIfNone);
}

json::Value toJSON(const FixAllArgument &argument) {
  return json::Object{{"uri", argument.uri}, {"saysIfNone", argument.saysIfNone}};
}

bool fromJSON(const json::Value &value, RenameArgument &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.map("uri", result.uri) && object.map("position", result.position) &&
         mapNonEmpty(object, "name", result.name, path) &&
         mapNonEmpty(object, "newName", result.newName, path) &&
         (object.isLeftOut("reach") || object.mapEnum("reach", result.reach, kReachNames)) &&
         (object.isLeftOut("subject") || object.mapEnum("subject", result.subject, kSubjectNames));
}

json::Value toJSON(const RenameArgument &argument) {
  return json::Object{{"uri", argument.uri},
                      {"position", argument.position},
                      {"name", argument.name},
                      {"newName", argument.newName},
                      {"reach", kReachNames[static_cast<size_t>(argument.reach)]},
                      {"subject", kSubjectNames[static_cast<size_t>(argument.subject)]}};
}

} // namespace spelld::lsp
