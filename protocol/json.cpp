#include "protocol/json.h"

#include <llvm/ADT/STLExtras.h>

namespace spelld::protocol {

bool ObjectMapper::mapAny(llvm::StringLiteral key, json::Value &out) {
  const json::Value *member = object_->get(key);
  out = member ? *member : nullptr;
  return true;
}

bool ObjectMapper::mapId(llvm::StringLiteral key, json::Value &out) {
  mapAny(key, out);
  if (out.getAsString() || out.getAsNumber())
    return true;
  path_.field(key).report("expected number or string");
  return false;
}

std::optional<size_t> ObjectMapper::indexAmong(llvm::StringLiteral key,
                                               llvm::ArrayRef<llvm::StringRef> names) {
  std::string name;
  if (!map(key, name))
    return std::nullopt;
  if (const auto *found = llvm::find(names, name); found != names.end())
    return found - names.begin();
  path_.field(key).report("unknown value");
  return std::nullopt;
}

bool ObjectMapper::isLeftOut(llvm::StringRef key) const {
  const json::Value *member = object_->get(key);
  return !member || isNull(*member) || (member->getAsArray() && member->getAsArray()->empty());
}

json::Object &ensureObject(json::Object &parent, llvm::StringLiteral key) {
  json::Value &member = parent[llvm::StringRef(key)];
  if (!member.getAsObject())
    member = json::Object();
  return *member.getAsObject();
}

std::string toString(const json::Value &value) {
  std::string text;
  llvm::raw_string_ostream(text) << value;
  return text;
}

} // namespace spelld::protocol
