// Checking takes two steps, because a word is judged by how the whole project uses it: scan each
// file, add the summaries to a Vocabulary, then ask a Checker for each scan's findings.
#pragma once

#include "spell/finding.h"
#include "spell/lexicon/vocabulary.h"
#include "spell/options.h"
#include "spell/rules/table.h"
#include "spell/scan/scan.h"
#include "spell/syntax/language.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace spelld::spell {

/// `text` is UTF-8 without a byte-order mark, under 4 GB; other bytes in it are passed over.
ScannedFile scanFile(std::string_view text, const Language &language, const Options &options);
/// Gives the same summary as `scanFile`, with less work, for a file that is counted but not
/// checked.
Summary summarize(std::string_view text, const Language &language);

/// Judges each distinct word once. Thread-safe; `project` must outlive it and stay unchanged.
class Checker {
public:
  /// The counts in `discounted` are taken off those of the project. `knownJargon` comes from an
  /// earlier Checker, perhaps of other counts, and must outlive this one. It only saves time.
  explicit Checker(const Vocabulary &project, const Vocabulary *discounted = nullptr,
                   std::string_view knownJargon = {});
  ~Checker();

  /// The findings of a scan, sorted, before `finishFindings` removes any. `options`
  /// are those of the scan. Pass the file's summary as `uncounted` if `project` lacks that file.
  std::vector<Finding> judge(const Scan &scan, const Options &options,
                             std::string_view uncounted = {}) const;

  /// The misspelled words in the name of a file or folder, with offsets into that name.
  std::vector<Finding> judgeFileName(std::string_view name, const Options &options) const;

  /// Why `word` is or is not reported, in plain words, one piece of evidence a line.
  std::string explain(std::string_view word, const Options &options) const;

  /// What a later Checker need not judge again, as bytes. No other thread may be using this one.
  std::string knownJargon() const;

private:
  struct Caches;
  const Vocabulary &project_;
  const Vocabulary *discounted_;
  std::unique_ptr<Caches> caches_;
};

/// The last step, which needs the text again: settles the candidates of
/// judge/mistaken_names.h, removes the findings that directives and ignore
/// patterns silence, and escapes the suggestions of the others for the strings that they are in.
void finishFindings(std::string_view text, const Language &language, const Options &options,
                    std::vector<Finding> &findings);

/// All the steps, for a file that is its own project.
std::vector<Finding> checkText(std::string_view text, const Language &language,
                               const Options &options);

/// Further suggestions for a spelling finding, from Hunspell. They have the word's case, and suit a
/// name or a string if it is part of one. Slow the first time for each word. `english` is the
/// installed en_US, or null.
std::vector<std::string> moreSuggestions(const Finding &finding, std::string_view text,
                                         const Options &options, const HunspellDictionary *english);

} // namespace spelld::spell
