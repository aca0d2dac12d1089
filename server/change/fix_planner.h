#pragma once

#include "server/change/dependants.h"
#include "spell/safety/lexed_text.h"

#include <map>
#include <set>
#include <span>
#include <vector>

namespace spelld::change {

/// Turns corrections into plans that also change what goes with them: the links to a heading, its
/// underline, the padding of a table. It leaves out a correction for which that cannot be done.
class FixPlanner {
public:
  FixPlanner(std::span<const FileToFix> files, const FixScope &scope)
      : files_(files), scope_(scope) {}

  /// `file` is one of the files. Its corrections come in order, and do not overlap.
  void add(const FileToFix &file, spell::Rule rule, Edit edit, bool checksDependants);
  /// Call it once. Files that links tie together share a plan, and each other file has its own.
  std::vector<Plan> plan();

  /// Why a correction was left out.
  struct Obstacle {
    const FileToFix *file;
    Edit edit;
    Doubt doubt;
  };
  const std::vector<Obstacle> &obstacles() const { return obstacles_; }
  const std::vector<Edit> &editsTo(const FileToFix &file) { return edits_[&file]; }

  const spell::LexedText &lexed(const FileToFix &file);

private:
  struct Correction {
    const FileToFix *file;
    Edit edit;
    /// The number of the phrase that its dependants would hold. Absent if they do not matter.
    std::optional<size_t> phrase;
    bool isLeftOut = false;
  };
  struct CorrectedHeading {
    const FileToFix *file;
    std::string oldTitle;
    std::string newTitle;
  };
  /// An edit, and the corrections that must be left out if it cannot be made.
  struct Step {
    Edit edit;
    std::vector<Correction *> causes;
  };
  using StepsByFile = std::map<const FileToFix *, std::map<uint32_t, Step>>;

  void tryRemainingCorrections();
  std::vector<CorrectedHeading> correctHeadings(const StepsByFile &steps);
  void followLinks(const std::vector<CorrectedHeading> &headings, StepsByFile &steps);
  void layOut(const FileToFix &file, const std::map<uint32_t, Step> &steps);
  void leaveOut(std::span<Correction *const> corrections, const Doubt &doubt);
  Example exampleAt(const FileToFix &file, uint32_t offset);

  std::span<const FileToFix> files_;
  const FixScope &scope_;
  std::map<const FileToFix *, spell::LexedText> lexed_;
  std::vector<Correction> corrections_;
  PhraseFinder phrases_;
  DependantSearch dependants_;
  std::vector<Obstacle> obstacles_;

  /// What the last try came to.
  std::map<const FileToFix *, std::vector<Edit>> edits_;
  std::set<const FileToFix *> linkedFiles_;
};

} // namespace spelld::change
