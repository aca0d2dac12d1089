#include "server/config/value.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Support/YAMLParser.h>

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

/// LLVM parses a node only when it is visited, and skips the unvisited ones by recursion. So after
/// an error no iterator may be advanced.
Value convert(yaml::Node *node, unsigned depth, std::optional<SyntaxError> &error) {
  if (depth > kMaxConfigDepth)
    error = SyntaxError::tooDeep(0);
  if (error || node == nullptr)
    return {};
  if (const auto *scalar = llvm::dyn_cast<yaml::ScalarNode>(node))
    return convertScalar(*scalar);
  if (const auto *block = llvm::dyn_cast<yaml::BlockScalarNode>(node))
    return {Value::Kind::String, block->getValue().str()};
  Value value;
  if (auto *sequence = llvm::dyn_cast<yaml::SequenceNode>(node)) {
    value.kind = Value::Kind::List;
    for (yaml::Node &item : *sequence) {
      value.items.push_back(convert(&item, depth + 1, error));
      if (error)
        break;
    }
  } else if (auto *mapping = llvm::dyn_cast<yaml::MappingNode>(node)) {
    value.kind = Value::Kind::Table;
    for (yaml::KeyValueNode &member : *mapping) {
      std::string key = convert(member.getKey(), depth + 1, error).text;
      if (!error)
        value.items.push_back(convert(member.getValue(), depth + 1, error));
      if (error)
        break;
      value.items.back().key = std::move(key);
    }
  } else if (llvm::isa<yaml::AliasNode>(node)) {
    value.kind = Value::Kind::Other;
  }
  return value;
}

} // namespace

Parsed parseYaml(std::string_view text) {
  std::optional<SyntaxError> error;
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
  Value value = convert(stream.begin()->getRoot(), 0, error);
  if (error)
    return *error;
  return value;
}

} // namespace spelld::config
