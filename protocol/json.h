// Helpers for mapping JSON to structs. Each struct in this folder has the name and the members that
// the LSP specification gives it, less those that we never use. A struct that we read has a
// `fromJSON`, and one that we write has a `toJSON`, which LLVM's JSON library finds by itself.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/JSON.h>

#include <optional>
#include <string>
#include <string_view>

namespace spelld {
namespace json = llvm::json;
} // namespace spelld

namespace spelld::protocol {

inline bool isNull(const json::Value &value) { return value.kind() == json::Value::Null; }

/// LLVM's mapper, with a `mapOptional` that takes each way in which clients leave a member out.
class ObjectMapper : public json::ObjectMapper {
public:
  ObjectMapper(const json::Value &value, json::Path path)
      : json::ObjectMapper(value, path), object_(value.getAsObject()), path_(path) {}

  /// Leaves `out` as it is if the member is missing, null, or `[]`, which is how Lua writes an
  /// empty object. A member of any other wrong type is an error.
  template <typename T> bool mapOptional(llvm::StringLiteral key, T &out) {
    return isLeftOut(key) || map(key, out);
  }
  /// For a member that may hold anything. Gives null if it is missing, and never fails.
  bool mapAny(llvm::StringLiteral key, json::Value &out);
  /// For a request's id or a progress token, which must be a number or a string.
  bool mapId(llvm::StringLiteral key, json::Value &out);
  /// For a string that must be one of `names`, which are in the order of the enum's values.
  template <typename Enum>
  bool mapEnum(llvm::StringLiteral key, Enum &out, llvm::ArrayRef<llvm::StringRef> names) {
    const std::optional<size_t> index = indexAmong(key, names);
    if (index)
      out = static_cast<Enum>(*index);
    return index.has_value();
  }

  bool isLeftOut(llvm::StringRef key) const;

private:
  std::optional<size_t> indexAmong(llvm::StringLiteral key, llvm::ArrayRef<llvm::StringRef> names);

  const json::Object *object_;
  json::Path path_;
};

/// The error names the member that is wrong: "missing value at params.textDocument.uri".
template <typename T> llvm::Expected<T> parse(const json::Value &value, llvm::StringRef name) {
  T result{};
  json::Path::Root root(name);
  if (!fromJSON(value, result, root))
    return root.getError();
  return result;
}

/// For a message that we only watch on its way, whose receiver will report what is wrong with it.
template <typename T> std::optional<T> tryParse(const json::Value &value) {
  return llvm::expectedToOptional(parse<T>(value, ""));
}

/// For a method that takes no parameters, or whose result does not matter.
struct NoParams {};
inline bool fromJSON(const json::Value &, NoParams &, json::Path) { return true; }
inline json::Value toJSON(const NoParams &) { return nullptr; }

/// A value that is passed on as it came.
struct AnyValue {
  json::Value value = nullptr;
};
inline bool fromJSON(const json::Value &value, AnyValue &result, json::Path) {
  result.value = value;
  return true;
}

/// For changing a message while keeping the members that we do not know. Gives the object under
/// `key`, after putting an empty one in place of anything else.
json::Object &ensureObject(json::Object &parent, llvm::StringLiteral key);

/// A JSON string that owns its text. Paths and file contents need not be valid UTF-8.
inline json::Value jsonText(std::string_view text) {
  return json::isUTF8(text) ? std::string(text) : json::fixUTF8(text);
}

/// The value on one line.
std::string toString(const json::Value &value);

} // namespace spelld::protocol
