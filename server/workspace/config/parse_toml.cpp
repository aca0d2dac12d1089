#include "server/workspace/config/value.h"

#include <algorithm>
#include <optional>

#define TOML_ENABLE_FORMATTERS 0
#define TOML_MAX_NESTED_VALUES spelld::workspace::kMaxConfigDepth
#include <toml++/toml.h>

namespace spelld::workspace {
namespace {

/// The offset just past the string whose opening quote is at `at`.
size_t skipString(std::string_view text, size_t at) {
  char quote = text[at];
  std::string closer(text.substr(at).starts_with(std::string(3, quote)) ? 3 : 1, quote);
  for (at += closer.size(); at < text.size() && !text.substr(at).starts_with(closer); ++at)
    if (text[at] == '\\' && quote == '"')
      ++at;
  // A long string may end in quotes of its own.
  return std::min(closer.size() == 1 ? at + 1 : text.find_first_not_of(quote, at), text.size());
}

/// toml++ limits the nesting of values but not of dotted keys, and it recurses over both.
std::optional<SyntaxError> findDeepKey(std::string_view text) {
  unsigned dots = 0;
  for (size_t at = 0; at < text.size();) {
    char c = text[at];
    if (c == '\n' || c == ',' || c == '=')
      dots = 0;
    else if (c == '.' && ++dots > kMaxConfigDepth)
      return SyntaxError::tooDeep(lineNumberAt(text, at));
    if (c == '"' || c == '\'')
      at = skipString(text, at);
    else
      at = c == '#' ? text.find('\n', at) : at + 1;
  }
  return std::nullopt;
}

Value convert(const toml::node &node) {
  Value value{.kind = Value::Kind::Other, .line = node.source().begin.line};
  if (const auto *table = node.as_table()) {
    value.kind = Value::Kind::Table;
    for (const auto &[key, member] : *table) {
      value.items.push_back(convert(member));
      value.items.back().key = key.str();
      value.items.back().line = key.source().begin.line;
    }
    std::ranges::stable_sort(value.items, {}, &Value::line);
  } else if (const auto *array = node.as_array()) {
    value.kind = Value::Kind::List;
    for (const toml::node &item : *array)
      value.items.push_back(convert(item));
  } else if (const auto *string = node.as_string()) {
    value.kind = Value::Kind::String;
    value.text = string->get();
  } else if (const auto *boolean = node.as_boolean()) {
    value.kind = Value::Kind::Boolean;
    value.text = boolean->get() ? "true" : "false";
  }
  return value;
}

} // namespace

Parsed parseToml(std::string_view text) {
  if (auto error = findDeepKey(text))
    return *error;
  try {
    return convert(toml::parse(text));
  } catch (const toml::parse_error &error) {
    return SyntaxError{error.source().begin.line, std::string(error.description())};
  }
}

} // namespace spelld::workspace
