// The possible confusions in real text, and what is known about each.
#pragma once

#include "spell/rules/evidence/confusion_evidence.h"

#include <filesystem>

namespace spelld::fitting {

struct ConfusionExample {
  /// The path from the project's folder on, the line, and both words, with tabs between.
  std::string key;
  spell::ConfusionFeatures features;
};

struct ConfusionExamples {
  /// Mistakes that maintainers corrected.
  std::vector<ConfusionExample> fixed;
  /// All of ordinary text, of which a small and unknown part are mistakes. Repeats count once.
  std::vector<ConfusionExample> ordinary;
  /// Those of ordinary text that have a label.
  std::vector<ConfusionExample> mistaken;
  std::vector<ConfusionExample> fine;
};

/// The paths in the table `fixes` start at its folder, and those in `labels` at each project's
/// name.
ConfusionExamples readExamples(const std::filesystem::path &fixes,
                               const std::filesystem::path &labels,
                               std::span<const std::filesystem::path> projects);

} // namespace spelld::fitting
