#include "server/cli/mistakes.h"

#include "server/cli/excerpt.h"
#include "server/cli/fix_run.h"
#include "server/platform/environment.h"
#include "spell/lexicon/word_text.h"
#include "spell/syntax/escaping.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <algorithm>
#include <iterator>
#include <map>

namespace spelld::cli {
namespace {

using spell::UserWords;

constexpr size_t kNotSuggested = SIZE_MAX;

/// The number of the finding's own suggestion that equals the correction.
size_t rankOf(const std::string &correction, std::string_view word, const FindingInFile &found) {
  for (size_t rank = 0; rank < found.finding->suggestions.size(); ++rank)
    if (found.word() == word
            ? found.suggestion(rank) == spell::normalized(correction)
            : UserWords::keyOf(found.suggestion(rank)) == UserWords::keyOf(correction))
      return rank;
  return kNotSuggested;
}

/// Gives nothing if the finding's string cannot hold it.
std::optional<std::string> adaptTo(const FindingInFile &found, std::string_view word,
                                   std::string correction) {
  if (found.word() != word) {
    if (spell::casingOf(word) != spell::Casing::Lower)
      correction = spell::asciiLowered(correction);
    correction = spell::withCasing(correction, spell::casingOf(found.word()));
  }
  if (found.finding->context == spell::Context::Path)
    return correction;
  const std::string &text = found.file->file.text;
  return spell::escapeForString(correction, text, found.finding->begin,
                                spell::languageOf(found.file->path.string(), text));
}

} // namespace

std::string FindingInFile::key() const { return UserWords::keyOf(word()); }

std::string FindingInFile::suggestion(size_t index) const {
  std::string text = spell::normalized(finding->suggestions[index]);
  if (const size_t doubled = text.find("''"); doubled != std::string::npos)
    text.erase(doubled, 1);
  return text;
}

std::string Mistake::describeCounts() const {
  struct Row {
    spell::Context context;
    const char *one;
    const char *many;
  };
  constexpr Row kRows[] = {{spell::Context::Comment, "a comment", "comments"},
                           {spell::Context::Prose, "prose", "prose"},
                           {spell::Context::String, "a string", "strings"},
                           {spell::Context::Identifier, "a name", "names"},
                           {spell::Context::Path, "a path", "paths"}};
  std::vector<std::string> counts;
  for (const Row &row : kRows)
    if (const auto count = llvm::count_if(
            findings, [&](const auto &found) { return found.finding->context == row.context; }))
      counts.push_back(std::to_string(count) + " in " + (count == 1 ? row.one : row.many));
  return llvm::join(counts, ", ");
}

std::vector<Mistake> groupMistakes(std::span<const project::CheckedFile> files) {
  std::vector<Mistake> mistakes;
  std::map<std::string, size_t> indexes;
  for (const bool paths : {false, true})
    for (const project::CheckedFile &file : files)
      for (const spell::Finding &finding : file.findings) {
        if ((finding.context == spell::Context::Path) != paths)
          continue;
        const FindingInFile found{&file, &finding};
        const auto [entry, isNew] = indexes.try_emplace(found.key(), mistakes.size());
        if (isNew)
          mistakes.push_back({entry->first});
        mistakes[entry->second].findings.push_back(found);
      }
  std::ranges::stable_sort(mistakes, std::greater(),
                           [](const Mistake &mistake) { return mistake.findings.size(); });
  return mistakes;
}

bool mayBeAccepted(const spell::Finding &finding) {
  return finding.rule == spell::Rule::Spelling && !finding.forbidden;
}

void Corrections::add(const Mistake &mistake, std::string_view word,
                      const std::string &correction) {
  size_t bestRank = kNotSuggested;
  for (const FindingInFile &found : mistake.findings)
    if (found.finding->rule != spell::Rule::Spelling)
      bestRank = std::min(bestRank, rankOf(correction, word, found));
  for (const FindingInFile &found : mistake.findings) {
    const size_t rank = rankOf(correction, word, found);
    // A real word can be wrong in several ways: `an` stands for `a` here, and for `and` there.
    if (rank > bestRank && found.finding->rule != spell::Rule::Spelling) {
      unfit_.push_back({{found.file, found.finding}, "This place may need another correction"});
      continue;
    }
    // A suggestion has the right case and escapes already.
    std::optional<std::string> replacement =
        rank == kNotSuggested ? adaptTo(found, word, correction) : found.finding->suggestions[rank];
    if (replacement)
      fixes_.push_back({found.file, found.finding, std::move(*replacement)});
    else
      unfit_.push_back({{found.file, found.finding}, "The string cannot hold that text"});
  }
}

change::ChosenPlans Corrections::plan(const Selection &selection,
                                      change::DoubtSettler settle) const {
  std::map<const project::CheckedFile *, platform::AbsolutePath> roots;
  std::map<platform::AbsolutePath, std::vector<change::ChosenFix>> byRoot;
  for (const change::ChosenFix &fix : fixes_) {
    const auto [root, isNew] = roots.try_emplace(fix.file);
    if (isNew)
      root->second = config::findProjectRoot(fix.file->path).value_or(platform::AbsolutePath());
    byRoot[root->second].push_back(fix);
  }
  change::ChosenPlans all{.left = unfit_};
  for (const auto &[root, fixes] : byRoot) {
    config::Configuration configuration(root);
    change::ChosenPlans own = change::planChosenFixes(fixes, fixScopeOf(configuration, selection),
                                                      resolvedPaths(selection), settle);
    std::ranges::move(own.plans, std::back_inserter(all.plans));
    std::ranges::move(own.left, std::back_inserter(all.left));
  }
  std::ranges::stable_sort(all.left, {}, [](const change::ChosenPlans::Left &left) {
    return std::pair(left.fix.file, left.fix.finding);
  });
  return all;
}

std::optional<std::string> settleAsPlanned(const change::ChosenFix &, const change::Plan &plan) {
  for (const change::Doubt &doubt : plan.doubts)
    if (doubt.kind != change::Doubt::Kind::Public)
      return doubt.summary;
  return std::nullopt;
}

std::string placeOf(const FindingInFile &found) {
  return describePlace(platform::shownPath(found.file->path),
                       PositionFinder(found.file->file.text).at(found.finding->begin));
}

} // namespace spelld::cli
