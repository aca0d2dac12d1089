#include "spell/explain.h"

#include "spell/checker.h"
#include "spell/judge/findings.h"
#include "spell/words/splitter.h"

#include <cmath>

namespace spelld::spell {
namespace {

using Lines = std::vector<std::string>;

std::string counted(int count, const std::string &noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

std::string inQuotes(std::string_view word) { return std::string("'").append(word).append("'"); }

void describeDictionaries(WordId id, Lines &lines) {
  const WordEntry &entry = entryOf(id);
  if (entry.english)
    lines.emplace_back(entry.british ? "It is British English." : "Hunspell knows it as English.");
  else
    lines.emplace_back(entry.properNoun ? "Hunspell knows it only as a proper noun."
                                        : "Hunspell does not know it as English.");
  if (entry.projects == 0)
    lines.emplace_back("It is not in the code dictionary.");
  else
    lines.push_back("The code dictionary has it from " + counted(entry.projects, "public project") +
                    ", of which " + std::to_string(entry.established) + " use it repeatedly.");
  if (entry.fixes > 0 && !isTrusted(id))
    lines.push_back("Public projects have corrected it " + counted(entry.fixes, "time") + ".");
  if (entry.misinflected)
    lines.emplace_back("It puts a regular ending on an irregular word.");
}

void describeFormation(const WordAnalysis &analysis, Lines &lines) {
  const Formation formation = analysis.formation();
  if (formation.root != kNoWord)
    lines.push_back("It could be derived from " + inQuotes(textOf(formation.root)) + ".");
  if (formation.splitAt > 0)
    lines.push_back("It could be a compound of " +
                    inQuotes(analysis.word.substr(0, formation.splitAt)) + " and " +
                    inQuotes(analysis.word.substr(formation.splitAt)) + ".");
}

void describeUsage(const Usage &usage, Lines &lines) {
  constexpr std::pair<Use, const char *> kPlaces[] = {
      {Use::BesideEnglish, "beside English words"},
      {Use::InString, "in strings"},
      {Use::AsIdentifier, "as an identifier"},
      {Use::InIdentifier, "inside identifiers"},
      {Use::InMentionedName, "inside names in text"},
      {Use::AllCapitals, "in capitals"},
      {Use::LikeProperNoun, "like a proper noun"},
      {Use::BesideDigit, "beside digits"},
      {Use::Foreign,
       "among authors' names or foreign words or in a list, where it is not reported"}};
  std::string line = "This project uses it " + counted(usage[Use::Anywhere], "time") + " in " +
                     counted(usage[Use::Files], "file");
  for (auto [use, place] : kPlaces)
    if (usage[use] > 0)
      line += "; " + std::to_string(usage[use]) + " " + place;
  lines.push_back(line + ".");
  if (usage[Use::AsIdentifier] + usage[Use::InIdentifier] > 0 && usage[Use::Declared] == 0)
    lines.emplace_back("The project declares no name with it, so an identifier is reported only as "
                       "a slip for another name.");
}

void describeCorrections(const Verdict &verdict, const ProjectView &project, Lines &lines) {
  constexpr size_t kShown = 3;
  if (verdict.corrections.empty())
    lines.emplace_back("No known word is near it.");
  for (size_t i = 0; i < std::min(kShown, verdict.corrections.size()); ++i) {
    const Correction &correction = verdict.corrections[i];
    const CorrectionFeatures &features = correction.features;
    std::string line =
        (i == 0 ? "The best correction is " : "Another is ") + inQuotes(correction.text) + ": ";
    if (features.split > 0)
      line += "a missing space";
    else
      line += counted(std::lround(1 + features.twoEdits + 2 * features.threeEdits), "slip") +
              " away, in " + counted(entryOf(correction.last).projects, "public project") +
              ", used " + counted(project.countOf(correction.key), "time") + " here";
    lines.push_back(line + ".");
  }
}

std::string conclusionOn(std::string_view written, const WordAnalysis &analysis,
                         const Verdict &verdict, const Options &options) {
  const bool isEnglish = entryOf(analysis.id).english;
  const std::string notLikely =
      options.strict && !isEnglish ? "is reported at the strict level only: " : "is not reported: ";
  if (verdict.couldBeLikelySlip() &&
      isAcronym(casingOf(written), written.size(), verdict.corrections.front()))
    return notLikely + "it could be an acronym.";
  if (verdict.evidence && isEnglish)
    return "is reported only where a correction fits the sentence better: it is a real word.";
  return (verdict.chanceOfSlip >= kLikelyChance ? "is reported: " : notLikely) +
         "the chance that it is a slip is " +
         std::to_string(static_cast<int>(verdict.chanceOfSlip * 100)) + "%.";
}

/// The first line is the conclusion.
Lines explainWord(std::string_view written, std::string_view name, const Vocabulary &vocabulary,
                  const Options &options) {
  const auto isOfWord = [&](const auto &ban) {
    return ban->isExactAboutCase() ? ban->text == written
                                   : bytes::equalIgnoringCase(ban->text, written) &&
                                         std::ranges::count(ban->replacements, written) == 0;
  };
  if (options.words.forbidden(written) || options.words.forbidden(name) ||
      std::ranges::any_of(options.words.phrasesStartingWith(written), isOfWord))
    return {"is reported: the configuration forbids it."};
  if (options.words.accepts(written, name))
    return {"is not reported: a word list or the configuration accepts it."};
  for (const auto &dictionary : options.textDictionaries)
    if (dictionary->accepts(written))
      return {"is not reported: the dictionary of another language accepts it."};

  std::string plain = normalized(written);
  WordAnalysis analysis(isAscii(plain) ? asciiLowered(plain) : plain);
  const WordEntry &entry = entryOf(analysis.id);
  if (options.rejectsSpellingOf(entry))
    return {"is reported: the configured English spells it " +
            inQuotes(otherEnglishSpelling(analysis.id)) + "."};
  Lines lines = {"is not reported: it is a known word."};
  describeDictionaries(analysis.id, lines);
  if (isTrusted(analysis.id))
    return lines;

  Vocabulary imagined;
  if (vocabulary.countOf(suspectKey(analysis.word)) <= 0) {
    lines.emplace_back("This project does not use it, so it is judged as a word in a sentence.");
    imagined.add(summarize("with " + std::string(written) + " and", languageOf("a.txt", "")));
  } else {
    describeUsage(vocabulary.usageOf(suspectKey(analysis.word)), lines);
  }
  ProjectView project{vocabulary, &imagined};
  Verdict verdict = judgeWord(analysis, project);
  describeFormation(analysis, lines);
  describeCorrections(verdict, project, lines);
  if (verdict.evidence && !entry.english)
    lines.emplace_back("It is rare here, so the words beside each use raise or lower the chance.");
  lines[0] = conclusionOn(written, analysis, verdict, options);
  return lines;
}

/// The verdict on a word knows nothing of the places where it stands, so a check may disagree.
void agreeWithCheck(bool isReported, bool isUsed, Lines &lines) {
  const bool saysReported = lines[0].starts_with("is reported");
  if (isReported && !saysReported) {
    lines[0] = "is reported: where it stands in this project, it looks like a slip.";
  } else if (!isReported && isUsed && saysReported) {
    lines.insert(lines.begin() + 1, "By itself, it " + lines[0]);
    lines[1].replace(lines[1].find("is reported"), 2, "would be");
    lines[0] = "is not reported: each use here fits its place, is in a name from elsewhere, or is "
               "silenced by a setting, a directive or the baseline.";
  }
}

} // namespace

std::string explainName(std::string_view name, const Vocabulary &project, const Options &options,
                        const IsReported &isReported) {
  std::vector<Word> words;
  splitWords(name, {.end = static_cast<uint32_t>(name.size())}, words);
  if (words.empty())
    return inQuotes(name) + " is not reported: it is no word.\n";
  std::string text;
  for (const Word &word : words) {
    std::string_view written = name.substr(word.begin, word.end - word.begin);
    Lines lines = explainWord(written, name, project, options);
    if (isReported)
      agreeWithCheck(isReported(written), project.countOf(keyOf(written, findWord(written))) > 0,
                     lines);
    text += inQuotes(written) + " " + lines[0] + "\n";
    for (size_t i = 1; i < lines.size(); ++i)
      text += "  " + lines[i] + "\n";
  }
  return text;
}

} // namespace spelld::spell
