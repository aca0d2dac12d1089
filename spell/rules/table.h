// The one table of rules. The configuration's keys, the messages and SARIF are made from it, and
// tests hold the schema, the manual and the VS Code settings to it.
#pragma once

#include "spell/finding.h"
#include "spell/options.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace spelld::spell {

struct Sentences;

struct RuleRow {
  /// What users see in output, and write under `rules` in the configuration.
  std::string_view id;
  /// One sentence on what it finds.
  std::string_view description;
  /// How a finding's message starts. `{}` stands for the text that was found.
  std::string_view problem;
  bool isOnByDefault;
  /// Null for `spelling`, whose findings the judge makes.
  void (*check)(const Sentences &, std::vector<Finding> &);
};

/// In the order of the table.
std::span<const Rule> allRules();
const RuleRow &rowOf(Rule rule);
std::string_view nameOf(Rule rule);
bool isEnabled(Rule rule, const Options &options);

/// One sentence for a diagnostic or a report. `text` is the file that the finding is in.
std::string describe(const Finding &finding, std::string_view text);

} // namespace spelld::spell
