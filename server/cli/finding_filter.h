#pragma once

#include "spell/finding.h"

#include <set>

namespace spelld::cli {

/// What `--rule`, `--context` and `--confidence` ask for. An empty set lets everything through.
struct FindingFilter {
  std::set<spell::Rule> rules;
  std::set<spell::Context> contexts;
  std::set<spell::Confidence> confidences;

  bool passes(const spell::Finding &finding) const {
    return (rules.empty() || rules.contains(finding.rule)) &&
           (contexts.empty() || contexts.contains(finding.context)) &&
           (confidences.empty() || confidences.contains(finding.confidence));
  }
};

} // namespace spelld::cli
