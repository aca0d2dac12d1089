// "Is this more likely a slip for another word, or jargon?", answered once for each distinct word.
#pragma once

#include "spell/judge/corrections.h"
#include "spell/judge/formation.h"
#include "spell/judge/weights.h"

#include <memory>
#include <optional>

namespace spelld::spell {

/// What the word table says about a suspect. This is the slow part of the evidence, and is the same
/// in every project.
struct WordAnalysis {
  /// In lower case if it is ASCII.
  explicit WordAnalysis(std::string_view suspect);

  std::string word;
  WordId id = kNoWord;
  /// False for a word with other letters than English has, or too many.
  bool judgeable = false;
  /// The word without its plural or verb ending.
  WordId uninflectedId = kNoWord;
  WordKey uninflectedKey = 0;
  std::vector<Correction> corrections;

  Formation formation() const;
  WordKey rootKey() const;

private:
  /// Stored only for a word with corrections. Few others need it, so theirs is computed on demand.
  std::optional<Formation> formation_;
};

/// A word is reported from this chance of being a slip. Chosen on the training trees.
constexpr float kLikelyChance = 0.55F;

/// Below this chance, no sentence around a word could make it a likely slip.
constexpr float kSecondLookChance = 0.01F;

struct Verdict {
  /// Before the words beside any one occurrence are taken into account.
  float chanceOfSlip = 0;
  /// The project has an identifier that is this word and nothing more.
  bool isIdentifier = false;
  /// Best first.
  std::vector<Correction> corrections;
  /// Set for a rare word or a real English one, which is judged again at each occurrence, with the
  /// words beside it. A frequent word is not: among many sentences, one would make it look wrong.
  std::shared_ptr<const WordFeatures> evidence;

  /// The other words whose counts in the project went into it.
  std::vector<WordKey> countsRead;

  bool couldBeLikelySlip() const { return chanceOfSlip >= kLikelyChance || evidence; }
};

Verdict judgeWord(const WordAnalysis &analysis, const ProjectView &project);

/// Scores and sorts corrections, and returns the chance that the first is right.
float rank(std::vector<Correction> &corrections, const Weights &weights);

bool isJudgedAtEachOccurrence(const WordFeatures &evidence);

/// All the evidence that does not depend on which correction is best.
WordFeatures evidenceOf(const WordAnalysis &analysis, const ProjectView &project);
void addCorrectionEvidence(std::string_view word, const Correction &best, float bestChance,
                           WordFeatures &features);

} // namespace spelld::spell
