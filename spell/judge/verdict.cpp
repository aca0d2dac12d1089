#include "spell/judge/verdict.h"

#include "spell/lexicon/similar_words.h"
#include "spell/lexicon/word_text.h"

#include <cmath>
#include <tuple>

namespace spelld::spell {
namespace {

void addDictionaryEvidence(const WordAnalysis &analysis, WordFeatures &features) {
  const WordEntry &entry = entryOf(analysis.id);
  features.projects = logCount(entry.projects);
  features.established = logCount(entry.established);
  features.establishedShare = entry.established / (entry.projects + 1.0F);
  features.textFrequency = entry.textFrequency();
  features.codeFrequency = entry.codeFrequency();
  features.capitalizedShare = entry.capitalizedPercent / 100.0F;
  features.fixes = logCount(entry.fixes);
  features.fixedShare = entry.fixes / (entry.fixes + entry.established + 1.0F);
  features.english = entry.english;
  features.properNoun = entry.properNoun;
  features.misinflected = entry.misinflected;
  WordId stem = analysis.uninflectedId;
  features.uninflectedFixes = isTrusted(stem) ? 0 : logCount(entryOf(stem).fixes);
  features.uninflectedEstablished = logCount(entryOf(stem).established);
}

void addLetterEvidence(std::string_view word, WordFeatures &features) {
  auto length = static_cast<float>(word.size());
  LetterCost cost = letterCost(word);
  features.length = std::log(length);
  features.threeLetters = word.size() == 3;
  features.fourLetters = word.size() == 4;
  features.fiveLetters = word.size() == 5;
  features.vowelShare = std::ranges::count_if(word, isVowel) / length;
  features.apostrophe = word.find('\'') != std::string_view::npos;
  features.letterCost = cost.total / (length + 1);
  features.worstLetterCost = cost.worst;
}

void addFormationEvidence(const WordAnalysis &analysis, WordFeatures &features) {
  const Formation formation = analysis.formation();
  features.twoWords = formation.twoWords;
  features.twoLongWords = formation.twoLongWords;
  features.letterAndWord = formation.letterAndWord;
  features.wordAndLetter = formation.wordAndLetter;
  features.pairAndWord = formation.pairAndWord;
  features.piecesCost = formation.piecesCost;
  features.pieces = formation.pieces;
  features.rootFrequency = entryOf(formation.root).frequency();
  features.affixes = formation.affixes;
  features.prefixed = formation.prefixed;
  for (const Correction &correction : analysis.corrections)
    if (correction.text.starts_with(analysis.word))
      features.truncation = std::max(features.truncation, correction.features.frequency);
}

void addUsageEvidence(const WordAnalysis &analysis, const ProjectView &project,
                      WordFeatures &features) {
  Usage usage = project.usageOf(suspectKey(analysis.word));
  auto share = [&](Use use) { return usage[use] / std::max<float>(usage[Use::Anywhere], 1); };
  features.projectSize = project.sizeClass();
  // Counts are capped, because repetition alone proves nothing: a typo in a licence header stands
  // in every file.
  constexpr int kMostUses = 200, kMostUsesOfKnownSlip = 6;
  const WordEntry &entry = entryOf(analysis.id);
  bool isKnownSlip = !entry.english && entry.fixes >= 3 && entry.fixes >= 2 * entry.established;
  int mostUses = isKnownSlip ? kMostUsesOfKnownSlip : kMostUses;
  features.uses = logCount(std::min(usage[Use::Anywhere], mostUses));
  features.files = logCount(std::min(usage[Use::Files], mostUses / 2));
  features.usedOnce = usage[Use::Anywhere] <= 1;
  features.uninflectedUses = logCount(project.countOf(analysis.uninflectedKey));
  features.inText = share(Use::InText);
  features.inString = share(Use::InString);
  features.asSymbol = share(Use::AsSymbol);
  features.inMentionedName = share(Use::InMentionedName);
  features.asIdentifier = share(Use::AsIdentifier);
  features.inIdentifier = share(Use::InIdentifier);
  features.everInCode = usage[Use::AsIdentifier] + usage[Use::InIdentifier] > 0;
  features.besideEnglish = share(Use::BesideEnglish);
  features.betweenEnglish = share(Use::BetweenEnglish);
  features.inWordyName = share(Use::InWordyName);
  features.declared = share(Use::Declared);
  features.allCapitals = share(Use::AllCapitals);
  features.likeProperNoun = share(Use::LikeProperNoun);
  features.besideName = share(Use::BesideName);
  features.rootUses = logCount(project.countOf(analysis.rootKey()));
  features.besideDigit = share(Use::BesideDigit);
  features.hyphenated = share(Use::Hyphenated);
  features.fragment = share(Use::Fragment);
  features.foreign = share(Use::Foreign);
}

/// A word in steady use, far from its correction, that no public project has corrected. If the
/// weights took it for a slip, they would be wrong at every one of those uses.
bool isEstablishedJargon(const WordFeatures &features) {
  constexpr int kSteadyUses = 10;
  return features.uses >= logCount(kSteadyUses) && features.twoEdits + features.threeEdits > 0 &&
         features.fixes + features.uninflectedFixes + features.sameConsonants == 0;
}

} // namespace

WordAnalysis::WordAnalysis(std::string_view suspect)
    : word(suspect), judgeable(word.size() <= kLongestTableWord && isAscii(word)) {
  if (!judgeable)
    return;
  const TwoWordSplits splits(word);
  id = findWord(word);
  const std::string uninflected = uninflectedOf(word);
  uninflectedId = findWord(uninflected);
  uninflectedKey = keyOf(uninflected, uninflectedId);
  corrections = dictionaryCorrections(word, id, similarTableWords(word, mostEditsIn(word)), splits);
  if (!corrections.empty())
    formation_ = formationOf(word, splits);
}

Formation WordAnalysis::formation() const {
  if (formation_ || !judgeable)
    return formation_.value_or(Formation());
  return formationOf(word, TwoWordSplits(word));
}

WordKey WordAnalysis::rootKey() const {
  const WordId root = formation().root;
  return keyOf(root == kNoWord ? "" : textOf(root), root);
}

Verdict judgeWord(const WordAnalysis &analysis, const ProjectView &project) {
  const Weights &weights = fittedWeights();
  if (!analysis.judgeable)
    return {};
  const Usage usage = project.usageOf(suspectKey(analysis.word));
  Verdict verdict{.isIdentifier = usage[Use::AsIdentifier] > 0,
                  .corrections = analysis.corrections};
  addProjectEvidence(analysis.word, project, verdict.corrections);
  if (verdict.corrections.empty())
    return verdict;
  verdict.countsRead.reserve(verdict.corrections.size() + 2);
  verdict.countsRead.push_back(analysis.rootKey());
  verdict.countsRead.push_back(analysis.uninflectedKey);
  for (const Correction &correction : verdict.corrections)
    verdict.countsRead.push_back(correction.key);
  float bestChance = rank(verdict.corrections, weights);
  WordFeatures features = evidenceOf(analysis, project);
  addCorrectionEvidence(analysis.word, verdict.corrections.front(), bestChance, features);
  verdict.chanceOfSlip = isEstablishedJargon(features) ? 0 : weights.chanceOfSlip(features);
  if (verdict.chanceOfSlip >= kSecondLookChance && isJudgedAtEachOccurrence(features))
    verdict.evidence = std::make_shared<WordFeatures>(features);
  return verdict;
}

bool isJudgedAtEachOccurrence(const WordFeatures &evidence) {
  constexpr int kMostUses = 3;
  // A real word can be right in one sentence and wrong in the next.
  return evidence.english > 0 || evidence.uses < logCount(kMostUses + 1);
}

float rank(std::vector<Correction> &corrections, const Weights &weights) {
  if (corrections.empty())
    return 0;
  for (Correction &correction : corrections)
    correction.score = weights.score(correction.features);
  std::ranges::sort(corrections, [](const Correction &left, const Correction &right) {
    return std::tie(right.score, left.text) < std::tie(left.score, right.text);
  });
  float odds = std::exp(weights.noCorrection - corrections.front().score);
  for (const Correction &correction : corrections)
    odds += std::exp(correction.score - corrections.front().score);
  return 1 / odds;
}

WordFeatures evidenceOf(const WordAnalysis &analysis, const ProjectView &project) {
  WordFeatures features;
  addDictionaryEvidence(analysis, features);
  addLetterEvidence(analysis.word, features);
  addFormationEvidence(analysis, features);
  addUsageEvidence(analysis, project, features);
  return features;
}

void addCorrectionEvidence(std::string_view word, const Correction &best, float bestChance,
                           WordFeatures &features) {
  const CorrectionFeatures &slip = best.features;
  features.bestChance = bestChance;
  features.bestScore = best.score;
  features.slipCost = slip.slipCost;
  features.twoEdits = slip.twoEdits;
  features.threeEdits = slip.threeEdits;
  features.editsPerLetter = (1 + slip.twoEdits + 2 * slip.threeEdits) / word.size();
  features.bestFrequency = slip.frequency;
  features.bestTextFrequency = slip.textFrequency;
  features.bestProjectUses = slip.projectUses;
  features.bestJargon = slip.jargon;
  features.bestProjectWord = slip.projectWord;
  features.bestSplit = slip.split;
  features.splitPairUses = slip.splitPairUses;
  features.splitAtSmallWord = slip.splitAtSmallWord;
  features.runTogetherInSentence =
      slip.splitAtSmallWord * features.besideEnglish * (1 - features.everInCode);
  features.firstLetterChanged = slip.firstLetterChanged;
  features.lastLetterChanged = slip.lastLetterChanged;
  features.sameLetters = slip.sameLetters;
  features.sameConsonants = slip.sameConsonants;
  features.onlyDoubling = slip.onlyDoubling;
  features.wrongLetterDoubled = slip.wrongLetterDoubled;
  features.bestLonger = slip.longer;
  features.bestShorter = slip.shorter;
  features.endingChanged = slip.endingChanged;
  features.rightInflection = slip.rightInflection;
  features.bestWellFormed = slip.wellFormed;
  features.firstLetterDropped = slip.firstLetterDropped;
  features.fitsBefore = slip.fitsBefore;
  features.fitsAfter = slip.fitsAfter;
  features.fitsBetterThanRealWord = features.english * (slip.fitsBefore + slip.fitsAfter);
  features.fitsBothSides = std::min(slip.fitsBefore, slip.fitsAfter);
  features.onlyApostrophe = features.apostrophe == 0 && slip.split == 0 && !best.isLettersOnly();
  // `computably` is no slip for `comfortably`, but `submited` has the root of its correction.
  constexpr size_t kLongestEnding = 4;
  const size_t shared = std::ranges::mismatch(word, best.text).in1 - word.begin();
  features.onlyEndingDiffers = shared >= kLongestEnding && shared + kLongestEnding >= word.size();
  features.derivedFromOtherRoot = features.affixes > 0 && features.onlyEndingDiffers == 0;
  features.letterCostSaved = letterCost(word).total - letterCost(best.text).total;
}

} // namespace spelld::spell
