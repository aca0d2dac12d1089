#include "server/config/literal_index.h"

#include <algorithm>
#include <functional>

namespace spelld::config {
namespace {

uint64_t edgeOf(uint32_t node, unsigned char byte) { return uint64_t{node} << 8 | byte; }

} // namespace

uint32_t LiteralIndex::nodeFor(std::string_view literal) {
  uint32_t node = 0;
  for (const char byte : literal)
    node = edges_.try_emplace(edgeOf(node, byte), edges_.size() + 1).first->second;
  patterns_.resize(edges_.size() + 1);
  return node;
}

void LiteralIndex::add(std::span<const std::string_view> literals) {
  // Of those that are used equally, the longest is in the fewest texts.
  const auto best = std::ranges::min_element(literals, {}, [&](std::string_view literal) {
    const uint32_t node = nodeFor(literal);
    return std::pair(patterns_[node].size(), -std::ssize(literal));
  });
  const uint32_t node = nodeFor(best == literals.end() ? std::string_view() : *best);
  patterns_[node].push_back(size_++);
}

std::vector<uint32_t> LiteralIndex::candidatesFor(std::string_view text) const {
  std::vector<uint32_t> candidates = size_ == 0 ? std::vector<uint32_t>() : patterns_.front();
  for (; !text.empty(); text.remove_prefix(1)) {
    uint32_t node = 0;
    for (const char byte : text) {
      const auto edge = edges_.find(edgeOf(node, byte));
      if (edge == edges_.end())
        break;
      node = edge->second;
      candidates.insert(candidates.end(), patterns_[node].begin(), patterns_[node].end());
    }
  }
  std::ranges::sort(candidates, std::greater<>());
  candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
  return candidates;
}

} // namespace spelld::config
