#include "server/change/safe_fixes.h"

#include "server/change/fix_planner.h"
#include "server/change/name_uses.h"
#include "server/platform/log.h"
#include "spell/safety/author_intent.h"
#include "spell/safety/headings.h"

#include "support/bytes.h"

#include <llvm/ADT/StringExtras.h>

#include <algorithm>

namespace spelld::change {
namespace {

bool isSureEnough(const spell::Finding &finding, const FixScope &scope) {
  // A forbidden word's own entry says whether it has one sure replacement.
  return finding.fixableUnseen ||
         (scope.takesLikelySuggestions && !finding.forbidden &&
          finding.confidence >= spell::Confidence::Likely && !finding.suggestions.empty());
}

bool isCandidate(const spell::Finding &finding, const FixScope &scope) {
  if (finding.context == spell::Context::String)
    return scope.fixesStrings && isSureEnough(finding, scope);
  return finding.context != spell::Context::Identifier && finding.context != spell::Context::Path &&
         isSureEnough(finding, scope);
}

bool isInHeading(const spell::Finding &finding, const spell::LexedText &text) {
  return finding.context == spell::Context::Prose && spell::headingAt(text, finding.begin);
}

void logLeft(const FileToFix &file, const spell::LexedText &text, const Edit &edit,
             std::string_view reason) {
  platform::logInfo("not fixing '", bytes::slice(text.text(), edit.begin, edit.end), "' at ",
                    file.path, ":", text.lines().lineAt(edit.begin) + 1, ": ", reason);
}

void addCandidates(const FileToFix &file, const FixScope &scope, FixPlanner &planner) {
  const auto mayFix = [&](const spell::Finding &finding) { return isCandidate(finding, scope); };
  if (std::ranges::none_of(file.findings, mayFix))
    return;
  if (const std::optional<std::string> reason = reasonNotToFix(file, scope))
    return platform::logInfo("not fixing ", file.path, ": ", *reason);
  const spell::LexedText &text = planner.lexed(file);
  UseClassifier uses(text.text(), *file.language);
  uint32_t fixedUpTo = 0;
  for (const spell::Finding &finding : llvm::make_filter_range(file.findings, mayFix)) {
    Edit edit{finding.begin, finding.end, finding.suggestions.front()};
    if (finding.context == spell::Context::String &&
        uses.mayNameFile(finding.nameBegin, finding.nameEnd)) {
      logLeft(file, text, edit, "it may name a file or a key");
    } else if (const auto reason = spell::reasonToKeep(finding, text)) {
      logLeft(file, text, edit, *reason);
    } else if (scope.searched.empty() && isInHeading(finding, text)) {
      logLeft(file, text, edit, "it is in a heading, and no other file is searched for links");
    } else if (finding.begin >= fixedUpTo) {
      fixedUpTo = finding.end;
      planner.add(file, finding.rule, std::move(edit), /*checksDependants=*/true);
    }
  }
}

void removeMended(FileToFix &file, const std::vector<Edit> &edits) {
  std::erase_if(file.findings, [&](const spell::Finding &finding) {
    const auto next = std::ranges::upper_bound(edits, finding.begin, {}, &Edit::end);
    return next != edits.end() && next->begin < finding.end;
  });
}

} // namespace

std::vector<Plan> planSafeFixes(std::span<FileToFix> files, const FixScope &scope) {
  FixPlanner planner(files, scope);
  for (const FileToFix &file : files)
    addCandidates(file, scope, planner);
  std::vector<Plan> plans = planner.plan();
  for (const FixPlanner::Obstacle &obstacle : planner.obstacles())
    logLeft(*obstacle.file, planner.lexed(*obstacle.file), obstacle.edit,
            llvm::join(obstacle.doubt.describe(), ":"));
  for (FileToFix &file : files)
    removeMended(file, planner.editsTo(file));
  return plans;
}

Plan planFix(const FileToFix &file, const spell::Finding &finding, const std::string &replacement,
             const FixScope &scope) {
  const Edit edit{finding.begin, finding.end, replacement};
  FixPlanner planner({&file, 1}, scope);
  planner.add(file, finding.rule, edit,
              /*checksDependants=*/isInHeading(finding, planner.lexed(file)));
  if (std::vector<Plan> plans = planner.plan(); !plans.empty())
    return std::move(plans.front());
  // If the user agrees, the word changes by itself.
  return {.files = {{file.path, file.bufferId, file.content, {edit}}},
          .doubts = {planner.obstacles().front().doubt}};
}

} // namespace spelld::change
