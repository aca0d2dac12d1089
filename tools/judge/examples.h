// Labelled trees, as the judge sees them.
#pragma once

#include "spell/judge/verdict.h"
#include "spell/scan/scan.h"

#include <string>
#include <vector>

namespace spelld::fitting {

enum class Scale { Snippet, File, Tree, ManyTrees };

/// One distinct word of one project. Each tree is also cut into smaller projects and joined into
/// larger ones, so that the weights suit a lone file as well as a large code base.
struct Example {
  std::string tree;
  size_t treeIndex;
  Scale scale;
  bool isTypo;
  std::vector<std::string> fixes;
  std::string word;
  /// With the project's evidence.
  std::vector<spell::Correction> corrections;
  /// The first occurrence that could be reported.
  spell::Occurrence occurrence;
  /// All but those about the best correction, which depend on the ranking.
  spell::WordFeatures features;

  bool isFixedBy(const spell::Correction &correction) const {
    return std::ranges::count(fixes, correction.text) > 0;
  }
};

struct Examples {
  std::vector<Example> all;
  /// Labelled typos, with those that the judge never gets to see.
  int typosInTrees = 0;
};

/// `labels` holds NAME.tsv for each folder NAME of `trees`.
Examples readExamples(const std::string &labels, const std::string &trees);

} // namespace spelld::fitting
