#pragma once

#include "support/bytes.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace spelld::spell {

/// The gravest first, with the numbers of LSP.
enum class Severity : uint8_t { Error = 1, Warning, Information, Hint };
/// In the order of `Severity`.
constexpr std::string_view kSeverityNames[] = {"error", "warning", "information", "hint"};

constexpr std::string_view nameOf(Severity severity) {
  return kSeverityNames[static_cast<size_t>(severity) - 1];
}

/// One entry of the words and phrases that the user forbids.
struct Ban {
  std::string text;
  /// Best first; perhaps none.
  std::vector<std::string> replacements;
  /// Shown with each finding.
  std::string reason;
  /// Wins over the severity of the rule.
  std::optional<Severity> severity;
  /// Whether only this very spelling is forbidden. See `isExactAboutCase` for the default.
  std::optional<bool> matchesCase;
  /// False keeps `spelld fix` from applying the replacement.
  bool allowsFix = true;

  /// As in `Github = "GitHub"`.
  bool onlyCorrectsCase() const {
    return std::ranges::any_of(replacements, [&](const std::string &replacement) {
      return bytes::equalIgnoringCase(replacement, text);
    });
  }
  bool isExactAboutCase() const { return matchesCase.value_or(onlyCorrectsCase()); }
  /// A phrase is looked for in running text, and a word or a name everywhere. A word whose case is
  /// corrected counts as a phrase, since code has rules of its own for case, unless the entry asks
  /// to match case.
  bool isPhrase() const;
};

} // namespace spelld::spell
