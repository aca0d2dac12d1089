// What `spelld plan` proposes for each mistake, and what it tells the reader about it.
#pragma once

#include "server/cli/mistakes.h"

namespace spelld::cli {

/// How much thought a mistake needs. Its findings may be of several kinds, and the last one counts.
enum class Concern { None, DoubtfulText, String, Name, PublicName, UnknownWord };

struct Proposal {
  struct Remark {
    FindingInFile found;
    std::string text;
  };

  const Mistake *mistake = nullptr;
  /// As one of the findings writes it.
  std::string word;
  /// The first suggestion of most findings. Absent if none has one.
  std::optional<std::string> correction;
  /// What else may be meant, unless the correction is certain.
  std::vector<std::string> alternatives;
  Concern concern = Concern::None;
  /// A finding that has that concern, and what is doubtful about it, if it is text.
  Remark example;
  /// The findings that the correction would not reach, each with the reason.
  std::vector<Remark> left;
};

/// One for each mistake, in the same order. It plans all the corrections to learn what they meet.
std::vector<Proposal> propose(std::span<const Mistake> mistakes, const Selection &selection);

} // namespace spelld::cli
