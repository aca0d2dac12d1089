#include "server/cli/proposals.h"

#include "server/change/finding_rename.h"
#include "spell/safety/author_intent.h"

#include <llvm/ADT/STLExtras.h>

#include <algorithm>
#include <map>
#include <set>

namespace spelld::cli {
namespace {

using spell::UserWords;

bool isSuggestedFirst(const FindingInFile &found, const std::string &correction) {
  return !found.finding->suggestions.empty() &&
         UserWords::keyOf(found.suggestion(0)) == UserWords::keyOf(correction);
}

/// Of the findings whose first suggestion is the commonest, one with the fewest capitals.
const FindingInFile *findTypical(const Mistake &mistake) {
  std::map<std::string, size_t> votes;
  for (const FindingInFile &found : mistake.findings)
    if (!found.finding->suggestions.empty())
      ++votes[UserWords::keyOf(found.suggestion(0))];
  // Small letters sort after capitals.
  return &*std::ranges::max_element(mistake.findings, {}, [&](const FindingInFile &found) {
    return std::pair(
        found.finding->suggestions.empty() ? 0 : votes[UserWords::keyOf(found.suggestion(0))],
        found.word());
  });
}

Proposal proposeCorrection(const Mistake &mistake) {
  constexpr size_t kMostAlternatives = 3;
  const FindingInFile &typical = *findTypical(mistake);
  Proposal proposal{.mistake = &mistake, .word = std::string(typical.word()), .example = {typical}};
  if (typical.finding->suggestions.empty())
    return proposal;
  proposal.correction = typical.suggestion(0);
  std::set<std::string> named = {UserWords::keyOf(*proposal.correction)};
  for (const FindingInFile &found : mistake.findings) {
    const size_t shown = found.finding->confidence == spell::Confidence::Certain ? 1 : 2;
    for (size_t at = 0; at < std::min(shown, found.finding->suggestions.size()); ++at)
      if (named.size() <= kMostAlternatives &&
          named.insert(UserWords::keyOf(found.suggestion(at))).second)
        proposal.alternatives.push_back(found.suggestion(at));
  }
  return proposal;
}

/// Tells the concern of each finding, given what planning its correction has met.
class ConcernFinder {
public:
  ConcernFinder(std::span<const Proposal> proposals, const Selection &selection) {
    Corrections corrections;
    for (const Proposal &proposal : proposals)
      if (proposal.correction && !isUnknownWord(*proposal.mistake))
        corrections.add(*proposal.mistake, proposal.word, *proposal.correction);
    const auto settle = [&](const change::ChosenFix &fix, const change::Plan &plan) {
      if (plan.has(change::Doubt::Kind::Public))
        publicNames_.insert(nameOf({fix.file, fix.finding}));
      return settleAsPlanned(fix, plan);
    };
    for (change::ChosenPlans::Left &left : corrections.plan(selection, settle).left)
      reasonsLeft_.emplace(left.fix.finding, std::move(left.reason));
  }

  void fillIn(Proposal &proposal) {
    if (isUnknownWord(*proposal.mistake)) {
      proposal.concern = Concern::UnknownWord;
      return;
    }
    for (const FindingInFile &found : proposal.mistake->findings) {
      const auto left = reasonsLeft_.find(found.finding);
      if (left != reasonsLeft_.end())
        proposal.left.push_back({found, left->second});
      std::string remark;
      const Concern concern = concernOf(found, proposal, remark);
      // Text that would stay as it is needs no thought.
      if (concern > proposal.concern &&
          (concern != Concern::DoubtfulText || left == reasonsLeft_.end())) {
        proposal.concern = concern;
        proposal.example = {found, remark};
      }
    }
    if (proposal.left.size() == proposal.mistake->findings.size())
      proposal.concern = std::max(proposal.concern, Concern::DoubtfulText);
  }

private:
  static bool isUnknownWord(const Mistake &mistake) {
    return llvm::all_of(mistake.findings, [](const FindingInFile &found) {
      return found.finding->confidence == spell::Confidence::Possible;
    });
  }

  static std::string nameOf(const FindingInFile &found) {
    const std::string_view name = found.name();
    return std::string(
        found.finding->context == spell::Context::Path
            ? name.substr(0, name.find('.', change::editToName(*found.finding, "").begin))
            : name);
  }

  Concern concernOf(const FindingInFile &found, const Proposal &proposal, std::string &remark) {
    const spell::Context context = found.finding->context;
    if (context == spell::Context::Identifier || context == spell::Context::Path)
      return publicNames_.contains(nameOf(found)) ? Concern::PublicName : Concern::Name;
    if (context == spell::Context::String)
      return Concern::String;
    if (found.finding->suggestions.empty())
      remark = "spelld has no correction for it";
    else if (!isSuggestedFirst(found, *proposal.correction))
      remark = "here it may mean '" + found.suggestion(0) + "'";
    else
      remark = spell::reasonToKeep(*found.finding, lexed(*found.file)).value_or("");
    return remark.empty() ? Concern::None : Concern::DoubtfulText;
  }

  const spell::LexedText &lexed(const project::CheckedFile &file) {
    const std::string &text = file.file.text;
    return lexed_.try_emplace(&file, text, spell::languageOf(file.path.string(), text))
        .first->second;
  }

  std::set<std::string> publicNames_;
  std::map<const spell::Finding *, std::string> reasonsLeft_;
  std::map<const project::CheckedFile *, spell::LexedText> lexed_;
};

} // namespace

std::vector<Proposal> propose(std::span<const Mistake> mistakes, const Selection &selection) {
  std::vector<Proposal> proposals;
  for (const Mistake &mistake : mistakes)
    proposals.push_back(proposeCorrection(mistake));
  ConcernFinder concerns(proposals, selection);
  for (Proposal &proposal : proposals)
    concerns.fillIn(proposal);
  return proposals;
}

} // namespace spelld::cli
