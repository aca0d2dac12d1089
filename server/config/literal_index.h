#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace spelld::config {

/// Narrows thousands of patterns down to the few that may match a text. Each pattern is listed
/// under one literal that its matches must contain, and the literals form a trie.
class LiteralIndex {
public:
  /// Lists the next pattern, counting from 0, under the least used of `literals`. With none, it is
  /// a candidate for every text.
  void add(std::span<const std::string_view> literals);
  size_t size() const { return size_; }
  /// The patterns whose literal is in `text`, the latest first.
  std::vector<uint32_t> candidatesFor(std::string_view text) const;

private:
  uint32_t nodeFor(std::string_view literal);

  /// From a node's number and a byte, to the next node's number.
  std::unordered_map<uint64_t, uint32_t> edges_;
  /// For each node, the patterns whose literal ends there. Node 0 is the empty literal.
  std::vector<std::vector<uint32_t>> patterns_;
  uint32_t size_ = 0;
};

} // namespace spelld::config
