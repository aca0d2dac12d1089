#include "protocol/json.h"

namespace spelld::protocol {

const json::Value &valueAt(const json::Value &root, llvm::StringRef path) {
  static const json::Value missing = nullptr;
  const json::Value *value = &root;
  while (!path.empty()) {
    const auto [key, rest] = path.split('.');
    path = rest;
    const json::Object *object = value->getAsObject();
    value = object ? object->get(key) : nullptr;
    if (!value)
      return missing;
  }
  return *value;
}

std::string stringAt(const json::Value &root, llvm::StringRef path) {
  return valueAt(root, path).getAsString().value_or("").str();
}

bool flagAt(const json::Value &root, llvm::StringRef path) {
  return valueAt(root, path).getAsBoolean().value_or(false);
}

const json::Array &arrayAt(const json::Value &root, llvm::StringRef path) {
  static const json::Array missing;
  const json::Array *array = valueAt(root, path).getAsArray();
  return array ? *array : missing;
}

json::Object &objectAt(json::Value &root, llvm::StringRef path) {
  if (!root.getAsObject())
    root = json::Object();
  if (path.empty())
    return *root.getAsObject();
  const auto [key, rest] = path.split('.');
  return objectAt((*root.getAsObject())[key.str()], rest);
}

} // namespace spelld::protocol
