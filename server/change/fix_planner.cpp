// Corrections depend on each other. A link can follow its heading only if the heading is corrected,
// and a heading can be corrected only if all its links follow, perhaps inside a narrow table. So
// the planner tries all the corrections, leaves out those that meet an obstacle, and tries again
// until none does. One or two tries nearly always settle it.
#include "server/change/fix_planner.h"

#include "server/change/layout.h"
#include "spell/safety/headings.h"
#include "support/assert.h"
#include "support/bytes.h"

#include <algorithm>

namespace spelld::change {
namespace {

Doubt doubtWith(Doubt::Kind kind, std::string summary, Example example) {
  Doubt doubt{kind, std::move(summary)};
  doubt.add(std::move(example));
  return doubt;
}

/// A misspelling is rare enough to be searched for alone. A wrong article or a doubled word is made
/// of common words, and names spell every contraction without its apostrophe. For those, the search
/// takes in the words that follow on the line.
Phrase phraseFor(std::string_view text, spell::Rule rule, const Edit &edit) {
  constexpr size_t kWordsAfter = 2, kBytesAfter = 100;
  Phrase phrase = phraseOf(bytes::slice(text, edit.begin, edit.end));
  if (rule == spell::Rule::Spelling && !bytes::contains(edit.replacement, "'"))
    return phrase;
  const std::string_view after = text.substr(edit.end, kBytesAfter);
  llvm::append_range(phrase, phraseOf(after.substr(0, after.find_first_of("\r\n")), kWordsAfter));
  return phrase;
}

/// Two headings of one title get numbered anchors, so links to the later one would change target.
bool hasHeading(const spell::LexedText &text, std::string_view title) {
  PhraseFinder finder;
  const Phrase phrase = phraseOf(title);
  if (phrase.empty())
    return false;
  finder.add(phrase);
  bool found = false;
  finder.find(text.text(), [&](size_t, uint32_t offset) {
    const auto heading = spell::headingAt(text, offset);
    found |= heading && spell::anchorOf(bytes::slice(text.text(), heading->begin, heading->end)) ==
                            spell::anchorOf(title);
  });
  return found;
}

} // namespace

const spell::LexedText &FixPlanner::lexed(const FileToFix &file) {
  return lexed_.try_emplace(&file, file.content.text, *file.language).first->second;
}

void FixPlanner::add(const FileToFix &file, spell::Rule rule, Edit edit, bool checksDependants) {
  SPELLD_ASSERT(&file >= files_.data() && &file < files_.data() + files_.size());
  const Phrase phrase = checksDependants ? phraseFor(file.content.text, rule, edit) : Phrase();
  // Anchors and addresses such as `github.com` do not depend on how a sentence capitalizes a word.
  const std::string_view old = bytes::slice(file.content.text, edit.begin, edit.end);
  const bool isOnlyCase = bytes::equalIgnoringCase(old, edit.replacement) &&
                          bytes::is(bytes::at(old, 0), bytes::kLetter);
  const std::optional<size_t> number =
      phrase.empty() ? std::nullopt : std::optional(phrases_.add(phrase, isOnlyCase ? old : ""));
  corrections_.push_back({&file, std::move(edit), number});
}

std::vector<Plan> FixPlanner::plan() {
  dependants_ = findDependants(phrases_, files_, scope_);
  for (Correction &correction : corrections_)
    if (correction.phrase)
      if (const std::optional<Example> &other = dependants_.byPhrase[*correction.phrase].other)
        leaveOut({{&correction}},
                 doubtWith(Doubt::Kind::Data, "Something else may refer to these words", *other));
  for (size_t known = SIZE_MAX; std::exchange(known, obstacles_.size()) != obstacles_.size();)
    tryRemainingCorrections();

  std::vector<Plan> plans;
  Plan linked;
  const auto addFile = [&](const FileToFix &file) {
    if (const std::vector<Edit> &edits = editsTo(file); !edits.empty())
      (linkedFiles_.contains(&file) ? linked : plans.emplace_back())
          .files.push_back({file.path, file.bufferId, file.content, edits});
  };
  std::ranges::for_each(files_, addFile);
  std::ranges::for_each(dependants_.otherFiles, addFile);
  if (!linked.files.empty())
    plans.push_back(std::move(linked));
  return plans;
}

void FixPlanner::tryRemainingCorrections() {
  edits_.clear();
  linkedFiles_.clear();
  StepsByFile steps;
  for (Correction &correction : corrections_)
    if (!correction.isLeftOut)
      steps[correction.file][correction.edit.begin] = {correction.edit, {&correction}};
  followLinks(correctHeadings(steps), steps);
  for (const auto &[file, stepsInFile] : steps)
    layOut(*file, stepsInFile);
}

std::vector<FixPlanner::CorrectedHeading> FixPlanner::correctHeadings(const StepsByFile &steps) {
  std::vector<CorrectedHeading> headings;
  for (const auto &[file, stepsInFile] : steps) {
    const spell::LexedText &text = lexed(*file);
    for (auto step = stepsInFile.begin(); step != stepsInFile.end();) {
      const auto heading = spell::headingAt(text, step->first);
      if (!heading || text.spanAt(step->first)->context != spell::Context::Prose) {
        ++step;
        continue;
      }
      std::vector<Edit> edits;
      std::vector<Correction *> causes;
      for (; step != stepsInFile.end() && step->first < heading->end; ++step) {
        const Edit &edit = step->second.edit;
        edits.push_back({edit.begin - heading->begin,
                         std::min(edit.end, heading->end) - heading->begin, edit.replacement});
        llvm::append_range(causes, step->second.causes);
      }
      const std::string_view title = bytes::slice(text.text(), heading->begin, heading->end);
      std::string newTitle = applyEdits(title, edits);
      if (spell::anchorOf(newTitle) != spell::anchorOf(title) && hasHeading(text, newTitle))
        leaveOut(causes, doubtWith(Doubt::Kind::NewNameInUse, "Another heading has the new title",
                                   exampleAt(*file, heading->begin)));
      else
        headings.push_back({file, std::string(title), std::move(newTitle)});
    }
  }
  return headings;
}

void FixPlanner::followLinks(const std::vector<CorrectedHeading> &headings, StepsByFile &steps) {
  std::map<size_t, std::vector<Correction *>> byPhrase;
  for (Correction &correction : corrections_)
    if (!correction.isLeftOut && correction.phrase)
      byPhrase[*correction.phrase].push_back(&correction);

  for (const auto &[phrase, causes] : byPhrase)
    for (const Dependants::Link &found : dependants_.byPhrase[phrase].links) {
      const HeadingLink &link = found.link;
      const std::string_view written = bytes::slice(found.file->content.text, link.begin, link.end);
      const auto heading = std::ranges::find_if(headings, [&](const CorrectedHeading &candidate) {
        return link.pointsInto(candidate.file->path) &&
               link.spellingOf(candidate.oldTitle) == written;
      });
      if (heading == headings.end()) {
        leaveOut(causes, doubtWith(Doubt::Kind::Data, "A link that cannot follow has these words",
                                   exampleAt(*found.file, link.begin)));
        break;
      }
      Step &step = steps[found.file][link.begin];
      step.edit = {link.begin, link.end, link.spellingOf(heading->newTitle)};
      llvm::append_range(step.causes, causes);
      if (found.file != heading->file)
        linkedFiles_.insert({found.file, heading->file});
    }
}

void FixPlanner::layOut(const FileToFix &file, const std::map<uint32_t, Step> &steps) {
  std::vector<Edit> edits;
  std::vector<const Step *> stepOfEdit;
  for (const auto &[begin, step] : steps) {
    // A correction inside a link is part of the link's own edit.
    if (!edits.empty() && begin < edits.back().end)
      continue;
    edits.push_back(step.edit);
    stepOfEdit.push_back(&step);
  }
  const LayoutChange layout = keepLayout(lexed(file), edits);
  for (const size_t misfit : layout.misfits)
    leaveOut(stepOfEdit[misfit]->causes,
             doubtWith(Doubt::Kind::Layout, "A table has no room for the correction",
                       exampleAt(file, edits[misfit].begin)));
  llvm::append_range(edits, layout.edits);
  std::ranges::stable_sort(edits, {}, &Edit::begin);
  edits_[&file] = std::move(edits);
}

void FixPlanner::leaveOut(std::span<Correction *const> corrections, const Doubt &doubt) {
  for (Correction *correction : corrections)
    if (!std::exchange(correction->isLeftOut, true))
      obstacles_.push_back({correction->file, correction->edit, doubt});
}

Example FixPlanner::exampleAt(const FileToFix &file, uint32_t offset) {
  return change::exampleAt(file, lexed(file).lines(), offset, scope_);
}

} // namespace spelld::change
