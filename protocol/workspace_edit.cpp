#include "protocol/workspace_edit.h"

#include <map>

namespace spelld::protocol {
namespace {

bool readDocumentChange(const json::Value &change, WorkspaceEdit &edit, json::Path path) {
  ObjectMapper object(change, path);
  std::optional<std::string> kind;
  if (!object || !object.mapOptional("kind", kind))
    return false;
  if (kind == "rename")
    return fromJSON(change, edit.renames.emplace_back(), path);
  if (kind) {
    path.report("expected an edit or a rename, and no file to create or delete");
    return false;
  }
  if (!fromJSON(change, edit.documents.emplace_back(), path))
    return false;
  // An edit that comes after its file's rename has the new URI.
  std::string &uri = edit.documents.back().textDocument.uri;
  for (const RenameFile &rename : edit.renames)
    if (uri == rename.newUri || uri.starts_with(rename.newUri + "/"))
      uri.replace(0, rename.newUri.size(), rename.oldUri);
  return true;
}

} // namespace

bool fromJSON(const json::Value &value, TextDocumentEdit &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.map("textDocument", result.textDocument) &&
         object.map("edits", result.edits);
}

json::Value toJSON(const TextDocumentEdit &edit) {
  return json::Object{{"textDocument", edit.textDocument}, {"edits", edit.edits}};
}

bool fromJSON(const json::Value &value, RenameFile &result, json::Path path) {
  ObjectMapper object(value, path);
  return object && object.map("oldUri", result.oldUri) && object.map("newUri", result.newUri);
}

json::Value toJSON(const RenameFile &rename) {
  return json::Object{{"kind", "rename"}, {"oldUri", rename.oldUri}, {"newUri", rename.newUri}};
}

bool fromJSON(const json::Value &value, WorkspaceEdit &result, json::Path path) {
  ObjectMapper object(value, path);
  std::vector<AnyValue> documentChanges;
  std::map<std::string, std::vector<TextEdit>> changes;
  if (!object || !object.mapOptional("documentChanges", documentChanges) ||
      !object.mapOptional("changes", changes))
    return false;
  result.asDocumentChanges = !documentChanges.empty();
  for (size_t index = 0; index < documentChanges.size(); ++index)
    if (!readDocumentChange(documentChanges[index].value, result,
                            path.field("documentChanges").index(index)))
      return false;
  if (result.documents.empty())
    for (auto &[uri, edits] : changes)
      result.documents.push_back({{uri}, std::move(edits)});
  return true;
}

json::Value toJSON(const WorkspaceEdit &edit) {
  if (!edit.asDocumentChanges && edit.renames.empty()) {
    json::Object changes;
    for (const TextDocumentEdit &document : edit.documents)
      changes[document.textDocument.uri] = document.edits;
    return json::Object{{"changes", std::move(changes)}};
  }
  json::Array changes(edit.documents);
  for (const RenameFile &rename : edit.renames)
    changes.push_back(rename);
  return json::Object{{"documentChanges", std::move(changes)}};
}

json::Value toJSON(const ApplyWorkspaceEditParams &params) {
  return json::Object{{"label", jsonText(params.label)}, {"edit", params.edit}};
}

bool fromJSON(const json::Value &value, ApplyWorkspaceEditResult &result, json::Path path) {
  if (isNull(value))
    return true;
  ObjectMapper object(value, path);
  return object && object.mapOptional("applied", result.applied) &&
         object.mapOptional("failureReason", result.failureReason);
}

} // namespace spelld::protocol
