#include "server/config/value.h"

#include "support/lines.h"

#include <llvm/Support/JSON.h>

#include <algorithm>

namespace spelld::config {

const Value &Value::operator[](std::string_view name) const {
  static const Value kNull;
  auto found = std::ranges::find(items, name, &Value::key);
  return kind == Kind::Table && found != items.end() ? *found : kNull;
}

std::vector<std::string_view> Value::strings() const {
  if (kind == Kind::String)
    return {text};
  std::vector<std::string_view> found;
  for (const Value &item : items)
    if (kind == Kind::List && item.kind == Kind::String)
      found.emplace_back(item.text);
  return found;
}

SyntaxError SyntaxError::tooDeep(unsigned line) {
  return {line, "values are nested more than " + std::to_string(kMaxConfigDepth) + " deep"};
}

unsigned lineNumberAt(std::string_view text, size_t offset) {
  return 1 + std::ranges::count(text.substr(0, offset), '\n');
}

std::optional<SyntaxError> findBadEncoding(std::string_view text) {
  size_t offset = text.find('\0');
  if (llvm::json::isUTF8(text.substr(0, offset), &offset) && offset == std::string_view::npos)
    return std::nullopt;
  return SyntaxError{lineNumberAt(text, offset), "this line is not UTF-8; save the file as UTF-8"};
}

Parsed parseIni(std::string_view text) {
  Value sections{Value::Kind::Table};
  size_t keyIndent = std::string_view::npos;
  unsigned number = 0;
  for (llvm::StringRef line : linesOf(text)) {
    ++number;
    size_t indent = line.find_first_not_of(" \t");
    line = line.trim();
    if (line.empty() || line.starts_with("#") || line.starts_with(";"))
      continue;
    if (indent > keyIndent) {
      sections.items.back().items.back().text += "\n" + line.str();
    } else if (line.starts_with("[") && line.contains(']')) {
      sections.items.push_back({.kind = Value::Kind::Table,
                                .key = line.slice(1, line.rfind(']')).str(),
                                .line = number});
      keyIndent = std::string_view::npos;
    } else if (sections.items.empty()) {
      return SyntaxError{number, "a setting stands before the first [section]"};
    } else {
      size_t separator = std::min(line.find_first_of("=:"), line.size());
      sections.items.back().items.push_back({.kind = Value::Kind::String,
                                             .text = line.substr(separator + 1).trim().str(),
                                             .key = line.take_front(separator).trim().lower(),
                                             .line = number});
      keyIndent = indent;
    }
  }
  return sections;
}

} // namespace spelld::config
