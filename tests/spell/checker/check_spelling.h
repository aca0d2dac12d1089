#pragma once

#include "spell/checker.h"
#include "tests/support/catch.h"

#include <ranges>

namespace spelld::spell {

/// `marked` without its `{{wrong|right}}` marks.
inline std::string withoutMarks(std::string marked) {
  for (size_t open = 0; (open = marked.find("{{", open)) != std::string::npos;) {
    size_t bar = marked.find('|', open);
    marked.erase(bar, marked.find("}}", bar) + 2 - bar).erase(open, 2);
  }
  return marked;
}

inline std::string withMarks(std::string text, const std::vector<Finding> &findings) {
  for (const Finding &finding : std::views::reverse(findings)) {
    std::string first = finding.suggestions.empty() ? "" : finding.suggestions.front();
    text.insert(finding.end, "|" + first + "}}").insert(finding.begin, "{{");
  }
  return text;
}

/// Expects a finding at each `{{wrong|first suggestion}}`, and no other.
inline void checkSpelling(std::string_view path, const std::string &marked,
                          const Options &options = {}) {
  std::string text = withoutMarks(marked);
  CHECK(withMarks(text, checkText(text, languageOf(path, text), options)) == marked);
}

} // namespace spelld::spell
