// Findings written into a text, for tests of what filters them.
#pragma once

#include "spell/finding.h"

#include <algorithm>
#include <cctype>
#include <string>
#include <string_view>
#include <vector>

namespace spelld::test {

/// A text in which `«word»` marks a finding that stays and `‹word›` one that is removed.
struct MarkedFindings {
  explicit MarkedFindings(std::string_view marked, std::string_view lineEnd = "\n") {
    while (!marked.empty()) {
      bool stays = marked.starts_with("«");
      if (!stays && !marked.starts_with("‹")) {
        text += marked[0] == '\n' ? lineEnd : marked.substr(0, 1);
        marked.remove_prefix(1);
        continue;
      }
      std::string_view close = stays ? "»" : "›";
      std::string_view word = marked.substr(close.size(), marked.find(close) - close.size());
      auto begin = static_cast<uint32_t>(text.size());
      text += word;
      findings.push_back({begin, static_cast<uint32_t>(text.size())});
      if (stays)
        expected.push_back(placeOf(findings.back()));
      marked.remove_prefix(word.size() + 2 * close.size());
    }
    std::ranges::for_each(findings, [&](spell::Finding &finding) { findName(finding); });
  }

  /// To compare with `expected`, once `findings` have been filtered.
  std::vector<std::string> remaining() const {
    std::vector<std::string> places;
    places.reserve(findings.size());
    for (const spell::Finding &finding : findings)
      places.push_back(placeOf(finding));
    return places;
  }

  std::string text;
  std::vector<spell::Finding> findings;
  std::vector<std::string> expected;

private:
  std::string placeOf(const spell::Finding &finding) const {
    return std::string(finding.textIn(text)) + '@' + std::to_string(finding.begin);
  }

  void findName(spell::Finding &finding) const {
    auto inName = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
    finding.nameBegin = finding.begin;
    finding.nameEnd = finding.end;
    while (finding.nameBegin > 0 && inName(text[finding.nameBegin - 1]))
      --finding.nameBegin;
    while (finding.nameEnd < text.size() && inName(text[finding.nameEnd]))
      ++finding.nameEnd;
  }
};

} // namespace spelld::test
