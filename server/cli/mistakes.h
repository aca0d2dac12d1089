// A large project has many findings but few distinct mistakes. Grouping them lets a person decide
// once for each.
#pragma once

#include "server/change/chosen_fixes.h"
#include "server/cli/commands.h"

#include <span>
#include <string>
#include <vector>

namespace spelld::cli {

struct FindingInFile {
  const project::CheckedFile *file = nullptr;
  const spell::Finding *finding = nullptr;

  std::string_view word() const { return finding->textIn(file->file.text); }
  std::string_view name() const { return finding->nameIn(file->file.text); }
  /// Equal for two findings that have the same text in any case.
  std::string key() const;
  /// A suggestion as a person would type it, without the escapes that its string needs.
  std::string suggestion(size_t index) const;
};

/// The findings with one key. They point into the files, and are valid until those change.
struct Mistake {
  std::string key;
  /// In the order of the report, but with the names of files last.
  std::vector<FindingInFile> findings;

  /// "12 in comments, 1 in a string".
  std::string describeCounts() const;
};

/// The most frequent first.
std::vector<Mistake> groupMistakes(std::span<const project::CheckedFile> files);

/// Whether adding the word to the project's list is a way to settle the finding.
bool mayBeAccepted(const spell::Finding &finding);

/// Corrections of mistakes, to be planned together.
class Corrections {
public:
  /// `correction` is for `word` as that is written, and each finding gets it in its own case. Of
  /// the grammar findings, only those get it that rank it highest among their suggestions.
  void add(const Mistake &mistake, std::string_view word, const std::string &correction);
  size_t size() const { return fixes_.size() + unfit_.size(); }
  change::ChosenPlans plan(const Selection &selection, change::DoubtSettler settle) const;

private:
  std::vector<change::ChosenFix> fixes_;
  std::vector<change::ChosenPlans::Left> unfit_;
};

/// Settles a rename's doubts as a `fix` line of a plan does. Such a line agrees to change a public
/// name, since `spelld plan` sets those apart for that very decision, and to nothing else.
std::optional<std::string> settleAsPlanned(const change::ChosenFix &fix, const change::Plan &plan);

/// `path:line:column` of a finding.
std::string placeOf(const FindingInFile &found);

} // namespace spelld::cli
