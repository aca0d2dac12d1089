#pragma once

#include "server/cli/open_findings.h"

namespace spelld::cli {

/// Carries out a user's answers, and remembers how to take each back.
class UndoHistory {
public:
  explicit UndoHistory(OpenFindings &open) : open_(open) {}

  /// All that happens to the open findings between these two is one answer. The second keeps it
  /// only if it changed something. `word` is the caller's number for the word that it was about.
  void beginAnswer(size_t word);
  void endAnswer();

  /// As `OpenFindings::apply`. Also drops the findings in the paths that it renames.
  llvm::Error apply(const change::Plan &plan, const platform::AbsolutePath &origin,
                    const Correction *correction = nullptr);
  /// Adds the word to the list of the file's project.
  llvm::Error accept(const std::string &word, const platform::AbsolutePath &file);

  bool canUndo() const { return !answers_.empty(); }
  /// Takes back the last answer, on the disk too, and gives the number of its word.
  llvm::Expected<size_t> undo();
  /// How many findings the answers that stand have corrected.
  size_t corrected() const;

private:
  struct Answer {
    size_t word = 0;
    size_t corrected = 0;
    /// What files had before, by their numbers.
    std::map<size_t, std::vector<spell::Finding>> findings;
    /// The plans that take it back, last to first.
    std::vector<change::Plan> inverses;
    /// Set if it added a word.
    platform::AbsolutePath wordFile;
    std::string addedWord;
    bool createdWordFile = false;
  };

  OpenFindings &open_;
  Answer current_;
  std::vector<Answer> answers_;
};

} // namespace spelld::cli
