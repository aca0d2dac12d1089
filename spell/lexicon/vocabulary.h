#pragma once

#include "spell/lexicon/summary.h"
#include "spell/lexicon/suspect_index.h"
#include "support/keyed_table.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace spelld::spell {

/// How a project uses its words and names. Const members are thread-safe. The order in which files
/// are added and removed makes no difference to any finding.
class Vocabulary {
public:
  void add(std::string_view summary) { count(summary, 1); }
  /// Takes back an earlier `add` of the same bytes.
  void remove(std::string_view summary) { count(summary, -1); }
  /// Adds all the files of another vocabulary, such as one built by another thread.
  void merge(const Vocabulary &other);

  /// How many files hold this name, in code or in text. Known only for names that may be reported.
  uint32_t filesUsing(std::string_view name) const { return usageOfName(hashExactly(name)).files; }

  int64_t trustedWords() const { return trusted_.get(kAllTrusted); }
  int32_t countOf(WordKey word) const;
  Usage usageOf(WordKey suspect) const { return suspects_.get(suspect).usage; }
  NameUsage usageOfName(uint64_t nameHash) const { return names_.get(nameHash); }
  /// Appends the suspects that `word` could be a slip for, and some that are no longer used.
  void findSimilarWords(std::string_view word, std::vector<std::string_view> &similarWords) const;

  /// How many suspects and names have an entry, even if their counts are back at zero.
  size_t size() const { return suspects_.entries.size() + names_.entries.size(); }
  /// Two vocabularies with the same revision hold the same counts.
  uint64_t revision() const { return revision_; }

  /// Loading is little more than a copy. The caller guards the bytes against damage.
  std::string serialize() const;
  static std::optional<Vocabulary> deserialize(std::string_view bytes);
  /// Differs between builds whose summaries or serialized bytes would differ.
  static uint64_t formatFingerprint();

private:
  static constexpr WordKey kAllTrusted = kNoWord;

  struct Suspect {
    Usage usage;
    uint32_t textOffset;
    uint32_t length;
    uint32_t letters;
  };

  void count(std::string_view summary, int sign);
  Usage &usageToChange(WordKey key, std::string_view word);
  void addToIndex(const Suspect &suspect);

  /// The counts of the commonest trusted words, by id, and of the others.
  std::vector<int32_t> common_;
  KeyedTable<int32_t> trusted_;
  KeyedTable<Suspect> suspects_;
  KeyedTable<NameUsage> names_;
  std::vector<char> text_;
  SuspectIndex suspectIndex_;
  uint64_t revision_ = 0;
};

/// A project's vocabulary as one file sees it. Each count is that of `project`, plus that of `own`
/// (the file's words as they are now), less that of `counted` (its words when the project was
/// indexed). Either may be null.
struct ProjectView {
  const Vocabulary &project;
  const Vocabulary *own = nullptr;
  const Vocabulary *counted = nullptr;

  int32_t countOf(WordKey word) const;
  Usage usageOf(WordKey suspect) const;
  NameUsage usageOfName(uint64_t nameHash) const;
  /// Grows by one each time that the project's words quadruple, so an edit seldom changes it.
  int sizeClass() const;
  /// The project's suspects that are one or two edits from `word`, sorted.
  std::vector<std::string_view> similarWordsTo(std::string_view word) const;
};

} // namespace spelld::spell
