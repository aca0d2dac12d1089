// "Is this more likely a slip for another word, or jargon?", answered once for each distinct word.
#pragma once

#include "spell/judge/corrections.h"
#include "spell/judge/formation.h"
#include "spell/judge/weights.h"

#include <memory>
#include <optional>

namespace spelld::spell {

/// The slow part of the evidence, which is the same in every project.
struct Study {
  /// In lower case if it is ASCII.
  explicit Study(std::string_view suspect);

  std::string word;
  WordId id = kNoWord;
  /// False for a word with other letters than English has, or too many.
  bool judgeable = false;
  /// Of the word without its ending.
  WordId uninflectedId = kNoWord;
  WordKey uninflectedKey = 0;
  std::vector<Correction> corrections;

  Formation formation() const;

private:
  /// Worked out ahead only for a word with corrections, since few others ever need it.
  std::optional<Formation> formation_;
};

/// A word is reported from this chance of being a slip. Chosen on the training trees.
constexpr float kLikelyChance = 0.65F;

/// Below this chance, no sentence around a word could make it a likely slip.
constexpr float kSecondLookChance = 0.01F;

struct Verdict {
  /// Before the words beside any one place are taken into account.
  float chanceOfSlip = 0;
  /// The project has an identifier that is this word and nothing more.
  bool isIdentifier = false;
  /// Best first.
  std::vector<Correction> corrections;
  /// Kept for a rare word or a real one, which is judged again at each place, with the words beside
  /// it. Frequent jargon would get many chances to look wrong.
  std::shared_ptr<const WordFeatures> evidence;

  bool couldBeLikelySlip() const { return chanceOfSlip >= kLikelyChance || evidence; }
};

Verdict judgeWord(const Study &study, const ProjectView &project);

/// Scores and sorts corrections, and returns the chance that the first is right.
float rank(std::vector<Correction> &corrections, const Weights &weights);

bool isJudgedAtEachPlace(const WordFeatures &evidence);

/// All the evidence but that of the best correction.
WordFeatures evidenceOf(const Study &study, const ProjectView &project);
void addCorrectionEvidence(std::string_view word, const Correction &best, float bestChance,
                           WordFeatures &features);

} // namespace spelld::spell
