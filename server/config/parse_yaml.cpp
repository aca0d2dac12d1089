#include "server/config/value.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Support/YAMLParser.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <optional>

namespace spelld::config {
namespace {

namespace yaml = llvm::yaml;

Value convertScalar(const yaml::ScalarNode &scalar) {
  llvm::StringRef raw = scalar.getRawValue().rtrim();
  if (raw == "true" || raw == "false")
    return {Value::Kind::Boolean, raw.str()};
  llvm::SmallString<64> storage;
  return {Value::Kind::String, scalar.getValue(storage).str()};
}

/// Aliases of aliases can make a small file stand for gigabytes.
constexpr size_t kMaxAliasBytes = size_t{64} << 20;

size_t bytesOf(const Value &value) {
  size_t bytes = sizeof value + value.text.size() + value.key.size();
  for (const Value &item : value.items)
    bytes += bytesOf(item);
  return bytes;
}

struct Conversion {
  std::optional<SyntaxError> error;
  /// The values that `&name` marks, for `*name` to repeat.
  std::map<llvm::StringRef, Value> anchors;
  size_t copiedBytes = 0;

  Value convert(yaml::Node *node, unsigned depth);
  Value convertContent(yaml::Node *node, unsigned depth);

  Value copyOf(const Value &value) {
    copiedBytes += bytesOf(value);
    if (copiedBytes > kMaxAliasBytes)
      error = SyntaxError{0, "its aliases repeat too much text"};
    return error ? Value() : value;
  }
};

Value Conversion::convert(yaml::Node *node, unsigned depth) {
  if (depth > kMaxConfigDepth)
    error = SyntaxError::tooDeep(0);
  if (error || node == nullptr)
    return {};
  Value value = convertContent(node, depth);
  if (!node->getAnchor().empty())
    anchors[node->getAnchor()] = copyOf(value);
  return value;
}

/// LLVM parses a node only when it is visited, and skips the unvisited ones by recursion. So after
/// an error no iterator may be advanced.
Value Conversion::convertContent(yaml::Node *node, unsigned depth) {
  if (const auto *scalar = llvm::dyn_cast<yaml::ScalarNode>(node))
    return convertScalar(*scalar);
  if (const auto *block = llvm::dyn_cast<yaml::BlockScalarNode>(node))
    return {Value::Kind::String, block->getValue().str()};
  Value value;
  if (auto *sequence = llvm::dyn_cast<yaml::SequenceNode>(node)) {
    value.kind = Value::Kind::List;
    for (yaml::Node &item : *sequence) {
      // After an empty `-`, LLVM takes the rest of the list for a list inside it. No setting is a
      // list of lists, so they are joined.
      Value converted = convert(&item, depth + 1);
      if (converted.kind == Value::Kind::List)
        std::ranges::move(converted.items, std::back_inserter(value.items));
      else
        value.items.push_back(std::move(converted));
      if (error)
        break;
    }
  } else if (auto *mapping = llvm::dyn_cast<yaml::MappingNode>(node)) {
    value.kind = Value::Kind::Table;
    for (yaml::KeyValueNode &member : *mapping) {
      std::string key = convert(member.getKey(), depth + 1).text;
      if (!error)
        value.items.push_back(convert(member.getValue(), depth + 1));
      if (error)
        break;
      value.items.back().key = std::move(key);
    }
  } else if (const auto *alias = llvm::dyn_cast<yaml::AliasNode>(node)) {
    if (const auto anchor = anchors.find(alias->getName()); anchor != anchors.end())
      return copyOf(anchor->second);
    error = SyntaxError{0, "`*" + alias->getName().str() +
                               "` is an alias without an anchor; if it is text, put it in quotes"};
  }
  return value;
}

} // namespace

Parsed parseYaml(std::string_view text) {
  Conversion conversion;
  std::optional<SyntaxError> &error = conversion.error;
  llvm::SourceMgr sources;
  sources.setDiagHandler(
      [](const llvm::SMDiagnostic &diagnostic, void *context) {
        *static_cast<std::optional<SyntaxError> *>(context) = SyntaxError{
            static_cast<unsigned>(diagnostic.getLineNo()), diagnostic.getMessage().str()};
      },
      &error);
  // The scanner looks one byte past the end, where a string has its terminator.
  std::string terminated(text);
  yaml::Stream stream(terminated, sources, /*ShowColors=*/false);
  Value value = conversion.convert(stream.begin()->getRoot(), 0);
  if (error)
    return *error;
  return value;
}

} // namespace spelld::config
