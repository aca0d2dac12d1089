#include "server/config/value.h"

#include <algorithm>
#include <optional>
#include <utility>

// Some of toml++'s assertions fail on bad input, such as `[` alone on a line, which it otherwise
// goes on to report. With NDEBUG they would become promises to the optimizer.
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#define TOML_ENABLE_FORMATTERS 0
#define TOML_MAX_NESTED_VALUES spelld::config::kMaxConfigDepth
#include <toml++/toml.h>

namespace spelld::config {
namespace {

bool isAscii(char c) { return static_cast<unsigned char>(c) < 0x80; }

/// The offset just past the string whose opening quote is at `at`; or that of a letter outside
/// ASCII which a backslash leads to, with at most blanks between.
size_t skipString(std::string_view text, size_t at) {
  char quote = text[at];
  std::string closer(text.substr(at).starts_with(std::string(3, quote)) ? 3 : 1, quote);
  for (at += closer.size(); at < text.size() && !text.substr(at).starts_with(closer); ++at) {
    if (text[at] != '\\' || quote != '"')
      continue;
    if (size_t next = text.find_first_not_of(" \t\r\n", ++at);
        next < text.size() && !isAscii(text[next]))
      return next;
  }
  // A long string may end in quotes of its own.
  return std::min(closer.size() == 1 ? at + 1 : text.find_first_not_of(quote, at), text.size());
}

/// Follows brackets far enough to tell where a value starts, and so where a quote opens no string.
class ValueTracker {
public:
  /// Takes each byte that is outside strings and comments.
  void take(char c) {
    if (c == ',' || c == ']' || c == '}' || c == '\n')
      inBareValue_ = false;
    if (inBareValue_ || c == ' ' || c == '\t' || c == '\r' || c == '\n' || c == '#')
      return;
    const bool startsValue = std::exchange(expectsValue_, false);
    if (startsValue && (c == '[' || c == '{'))
      brackets_ += c;
    else if ((c == ']' || c == '}') && !brackets_.empty())
      brackets_.pop_back();
    else if (startsValue)
      inBareValue_ = c != '"' && c != '\'';
    expectsValue_ = c == '=' || ((c == ',' || c == '[') && brackets_.ends_with('['));
  }
  bool isInBareValue() const { return inBareValue_; }

private:
  std::string brackets_;
  bool expectsValue_ = false;
  bool inBareValue_ = false;
};

/// Finds text that would crash toml++. It recurses over dotted keys with no limit, and its test for
/// a blank has undefined behaviour for most accented letters.
std::optional<SyntaxError> findUnsafeInput(std::string_view text) {
  unsigned dots = 0;
  ValueTracker values;
  for (size_t at = 0; at < text.size();) {
    char c = text[at];
    if (!isAscii(c))
      return SyntaxError{lineNumberAt(text, at), "a character outside ASCII must stand in plain "
                                                 "quotes, and cannot follow a backslash"};
    if (c == '\n' || c == ',' || c == '=')
      dots = 0;
    else if (c == '.' && ++dots > kMaxConfigDepth)
      return SyntaxError::tooDeep(lineNumberAt(text, at));
    values.take(c);
    if ((c == '"' || c == '\'') && !values.isInBareValue())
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
  if (auto error = findUnsafeInput(text))
    return *error;
  try {
    return convert(toml::parse(text));
  } catch (const toml::parse_error &error) {
    return SyntaxError{error.source().begin.line, std::string(error.description())};
  }
}

} // namespace spelld::config
