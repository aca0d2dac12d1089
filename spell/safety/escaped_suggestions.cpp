#include "spell/safety/escaped_suggestions.h"

#include "spell/syntax/escaping.h"
#include "spell/syntax/lexer.h"
#include "support/bytes.h"

#include <algorithm>

namespace spelld::spell {
namespace {

bool isPlain(std::string_view suggestion) {
  static constexpr bytes::Set kPlainBytes("-", bytes::kName | bytes::kBlank);
  return bytes::skip(suggestion, 0, kPlainBytes) == suggestion.size();
}

} // namespace

void escapeSuggestions(std::span<Finding> findings, std::string_view text, const Language &language,
                       const std::function<LineState(uint32_t)> &lineAt) {
  for (Finding &finding : findings) {
    if (std::ranges::all_of(finding.suggestions, isPlain))
      continue;
    const LineState line = lineAt(finding.begin);
    std::vector<std::string> escaped;
    for (const std::string &suggestion : finding.suggestions) {
      if (auto written =
              escapeForString(suggestion, text, finding.begin, language, line.begin, line.state)) {
        escaped.push_back(std::move(*written));
      } else if (escaped.empty()) {
        // It was the first suggestion that was certain.
        finding.confidence = std::min(finding.confidence, Confidence::Likely);
        finding.fixableUnseen = false;
      }
    }
    finding.suggestions = std::move(escaped);
  }
}

void escapeSuggestions(std::span<Finding> findings, std::string_view text,
                       const Language &language) {
  LineState line, next;
  std::vector<Span> spans;
  escapeSuggestions(findings, text, language, [&](uint32_t offset) {
    for (; next.begin <= offset; spans.clear()) {
      line = next;
      next.begin = lexLine(language, text, line.begin, next.state, spans).next;
    }
    return line;
  });
}

} // namespace spelld::spell
