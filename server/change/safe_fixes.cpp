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

/// Why the finding is not even tried, or nothing if it is.
std::optional<std::string_view> reasonNotToTry(const spell::Finding &finding,
                                               const FixScope &scope) {
  if (finding.context == spell::Context::Identifier || finding.context == spell::Context::Path)
    return "it is in a name";
  if (finding.context == spell::Context::String && !scope.fixesStrings)
    return "it is in a string";
  if (!isSureEnough(finding, scope))
    return "it may be code, or have another reading";
  return std::nullopt;
}

bool isInHeading(const spell::Finding &finding, const spell::LexedText &text) {
  return finding.context == spell::Context::Prose && spell::headingAt(text, finding.begin);
}

void logLeft(const FileToFix &file, const spell::LexedText &text, std::string_view left,
             uint32_t offset, std::string_view reason) {
  platform::logInfo("not fixing '", left, "' at ", file.path, ":", text.lines().lineAt(offset) + 1,
                    ": ", reason);
}

void addCandidates(const FileToFix &file, const FixScope &scope, FixPlanner &planner) {
  // A user who sees a certain finding stay wants to know why.
  const auto isFixedOrExplained = [&](const spell::Finding &finding) {
    return finding.confidence == spell::Confidence::Certain || !reasonNotToTry(finding, scope);
  };
  if (std::ranges::none_of(file.findings, isFixedOrExplained))
    return;
  if (const std::optional<std::string> reason = reasonNotToFix(file, scope))
    return platform::logInfo("not fixing ", file.path, ": ", *reason);
  const spell::LexedText &text = planner.lexed(file);
  UseClassifier uses(text.text(), *file.language);
  uint32_t fixedUpTo = 0;
  for (const spell::Finding &finding : llvm::make_filter_range(file.findings, isFixedOrExplained)) {
    const auto leave = [&](std::string_view reason) {
      logLeft(file, text, finding.textIn(text.text()), finding.begin, reason);
    };
    if (const auto untried = reasonNotToTry(finding, scope)) {
      leave(*untried);
    } else if (finding.context == spell::Context::String &&
               uses.mayNameFile(finding.nameBegin, finding.nameEnd)) {
      leave("it may name a file or a key");
    } else if (const auto reason = spell::reasonToKeep(finding, text)) {
      leave(*reason);
    } else if (scope.searched.empty() && isInHeading(finding, text)) {
      leave("it is in a heading, and no other file is searched for links");
    } else if (finding.begin >= fixedUpTo) {
      fixedUpTo = finding.end;
      planner.add(file, finding.rule, {finding.begin, finding.end, finding.suggestions.front()},
                  /*checksDependants=*/true);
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
  for (const FixPlanner::Obstacle &obstacle : planner.obstacles()) {
    const spell::LexedText &text = planner.lexed(*obstacle.file);
    const Edit &edit = obstacle.edit;
    logLeft(*obstacle.file, text, bytes::slice(text.text(), edit.begin, edit.end), edit.begin,
            llvm::join(obstacle.doubt.describe(), ":"));
  }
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
