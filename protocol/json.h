#pragma once

#include <llvm/Support/JSON.h>

#include <string>
#include <string_view>

namespace spelld {
namespace json = llvm::json;
} // namespace spelld

namespace spelld::protocol {

/// The member at a dotted path, such as `textDocument.uri`; null if there is none.
const json::Value &valueAt(const json::Value &root, llvm::StringRef path);
/// Empty, or false, if the member is missing or of another type.
std::string stringAt(const json::Value &root, llvm::StringRef path);
bool flagAt(const json::Value &root, llvm::StringRef path);
const json::Array &arrayAt(const json::Value &root, llvm::StringRef path);

/// The object at a dotted path, made if need be in place of whatever was there.
json::Object &objectAt(json::Value &root, llvm::StringRef path);

template <typename T> std::optional<T> parseAt(const json::Value &root, llvm::StringRef path) {
  T result;
  json::Path::Root errors;
  if (!fromJSON(valueAt(root, path), result, errors))
    return std::nullopt;
  return result;
}

inline bool isNull(const json::Value &value) { return value.kind() == json::Value::Null; }

/// A JSON string that owns its text. Paths and file contents need not be valid UTF-8.
inline json::Value jsonText(std::string_view text) {
  return json::isUTF8(text) ? std::string(text) : json::fixUTF8(text);
}

} // namespace spelld::protocol
