#include "protocol/code_action.h"

namespace spelld::protocol {

bool fromJSON(const json::Value &value, CodeActionContext &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.mapOptional("only", result.only) &&
         object.mapOptional("hasRenameProvider", result.hasRenameProvider);
}

bool fromJSON(const json::Value &value, CodeActionParams &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.map("textDocument", result.textDocument) &&
         object.map("range", result.range) && object.mapOptional("context", result.context);
}

json::Value toJSON(const Command &command) {
  return json::Object{{"title", jsonText(command.title)},
                      {"command", command.command},
                      {"arguments", json::Array{command.argument}}};
}

json::Value toJSON(const CodeAction &action) {
  json::Object result{{"title", jsonText(action.title)}, {"kind", action.kind}};
  if (!action.diagnostics.empty())
    result["diagnostics"] = action.diagnostics;
  if (action.disabledReason) {
    result["disabled"] = json::Object{{"reason", jsonText(*action.disabledReason)}};
    return result;
  }
  if (action.isPreferred)
    result["isPreferred"] = true;
  if (action.edit)
    result["edit"] = *action.edit;
  if (action.command)
    result["command"] = *action.command;
  return result;
}

json::Value toJSON(const CodeActionOrCommand &either) {
  if (const auto *action = std::get_if<CodeAction>(&either))
    return toJSON(*action);
  return toJSON(std::get<Command>(either));
}

} // namespace spelld::protocol
