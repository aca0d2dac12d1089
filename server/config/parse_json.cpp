#include "server/config/value.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/JSON.h>

#include <algorithm>

namespace spelld::config {
namespace {

/// The offset just past the comment at `at`, or `at` if none starts there.
size_t skipComment(std::string_view text, size_t at) {
  std::string_view rest = text.substr(at);
  if (rest.starts_with("//"))
    return std::min(text.find('\n', at), text.size());
  if (rest.starts_with("/*"))
    return std::min(text.find("*/", at + 2), text.size() - 2) + 2;
  return at;
}

/// Overwrites comments and trailing commas with spaces, which leaves plain JSON on the same lines.
std::optional<SyntaxError> makePlain(std::string &text) {
  unsigned depth = 0;
  size_t previous = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    if (size_t end = skipComment(text, at); end != at) {
      std::replace_if(&text[at], &text[end], [](char c) { return c != '\n'; }, ' ');
      at = end - 1;
      continue;
    }
    char c = text[at];
    if (llvm::isSpace(c))
      continue;
    if ((c == '[' || c == '{') && ++depth > kMaxConfigDepth)
      return SyntaxError::tooDeep(lineNumberAt(text, at));
    if ((c == ']' || c == '}') && depth > 0) {
      --depth;
      if (text[previous] == ',')
        text[previous] = ' ';
    }
    previous = at;
    if (c == '"')
      for (++at; at < text.size() && text[at] != '"'; ++at)
        at += text[at] == '\\' ? 1 : 0;
  }
  return std::nullopt;
}

} // namespace

Parsed parseJson(std::string_view text) {
  std::string plain(text);
  if (auto error = makePlain(plain))
    return *error;
  if (llvm::StringRef(plain).trim().empty())
    return Value{};
  auto json = llvm::json::parse(plain);
  if (!json)
    return SyntaxError{0, llvm::toString(json.takeError())};
  return valueOf(*json);
}

Value valueOf(const llvm::json::Value &json, unsigned depth) {
  if (depth > kMaxConfigDepth || json.getAsNull())
    return {};
  if (auto text = json.getAsString())
    return {Value::Kind::String, text->str()};
  if (auto boolean = json.getAsBoolean())
    return {Value::Kind::Boolean, *boolean ? "true" : "false"};
  Value value{Value::Kind::Other};
  if (const auto *array = json.getAsArray()) {
    value.kind = Value::Kind::List;
    for (const auto &item : *array)
      value.items.push_back(valueOf(item, depth + 1));
  } else if (const auto *object = json.getAsObject()) {
    value.kind = Value::Kind::Table;
    for (const auto *member : llvm::json::sortedElements(*object)) {
      value.items.push_back(valueOf(member->second, depth + 1));
      value.items.back().key = member->first.str();
    }
  }
  return value;
}

} // namespace spelld::config
