// One tree for every configuration format, so that the readers of settings know no parser.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace llvm::json {
class Value;
} // namespace llvm::json

namespace spelld::config {

/// Real settings nest five deep. The parsers recurse, so deeper text is refused beforehand.
constexpr unsigned kMaxConfigDepth = 32;

struct Value {
  enum class Kind { Null, Boolean, String, List, Table, Other };

  Kind kind = Kind::Null;
  /// A string's text, or `true` or `false`.
  std::string text;
  /// A list's items, or a table's members.
  std::vector<Value> items;
  /// Its name, if it is a member of a table.
  std::string key;
  /// From 1; 0 if unknown.
  unsigned line = 0;

  /// The member of that name; a null value if there is none.
  const Value &operator[](std::string_view name) const;
  bool isNull() const { return kind == Kind::Null; }
  bool isTrue() const { return kind == Kind::Boolean && text == "true"; }
  bool isFalse() const { return kind == Kind::Boolean && text == "false"; }
  /// The strings in a list, or a lone string.
  std::vector<std::string_view> strings() const;
  bool operator==(const Value &) const = default;
};

struct SyntaxError {
  unsigned line = 0;
  std::string message;

  static SyntaxError tooDeep(unsigned line);
};

using Parsed = std::variant<Value, SyntaxError>;

/// The first line that is not UTF-8 text, as when PowerShell has appended UTF-16 to a file.
std::optional<SyntaxError> findBadEncoding(std::string_view text);

Parsed parseToml(std::string_view text);
/// Comments and trailing commas are allowed.
Parsed parseJson(std::string_view text);
Parsed parseYaml(std::string_view text);
/// A table of sections, each a table of strings, as Python's configparser reads them.
Parsed parseIni(std::string_view text);
/// What lies deeper than the limit becomes null.
Value valueOf(const llvm::json::Value &json, unsigned depth = 0);

/// The number of the line that holds `offset`, from 1.
unsigned lineNumberAt(std::string_view text, size_t offset);

} // namespace spelld::config
