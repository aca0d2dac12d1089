#include "protocol/workspace_edit.h"

namespace spelld::protocol {

std::optional<WorkspaceEdit> WorkspaceEdit::parse(const json::Value &edit) {
  WorkspaceEdit result;
  json::Path::Root errors;
  const auto addFile = [&](std::string uri, const json::Value &edits) {
    return fromJSON(edits, result.files.emplace_back(FileEdit{std::move(uri)}).edits, errors);
  };
  for (const json::Value &change : arrayAt(edit, "documentChanges")) {
    if (!isNull(valueAt(change, "kind")))
      result.fileOperations.push_back(change);
    else if (!addFile(stringAt(change, "textDocument.uri"), valueAt(change, "edits")))
      return std::nullopt;
  }
  if (const json::Object *changes = valueAt(edit, "changes").getAsObject();
      changes && result.files.empty())
    for (const auto &[uri, edits] : *changes)
      if (!addFile(uri.str(), edits))
        return std::nullopt;
  return result;
}

json::Value WorkspaceEdit::toJson(bool versioned) const {
  if (!versioned && fileOperations.empty()) {
    json::Object changes;
    for (const FileEdit &file : files)
      changes[file.uri] = file.edits;
    return json::Object{{"changes", std::move(changes)}};
  }
  json::Array changes;
  for (const FileEdit &file : files)
    changes.push_back(
        json::Object{{"textDocument", json::Object{{"uri", file.uri}, {"version", file.version}}},
                     {"edits", file.edits}});
  changes.insert(changes.end(), fileOperations.begin(), fileOperations.end());
  return json::Object{{"documentChanges", std::move(changes)}};
}

} // namespace spelld::protocol
