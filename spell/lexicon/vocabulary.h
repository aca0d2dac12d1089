#pragma once

#include "spell/lexicon/summary.h"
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
  NameUsage usageOfName(uint64_t nameKey) const { return names_.get(nameKey); }
  void prefetchSuspect(WordKey suspect) const { suspects_.prefetch(suspect); }
  void prefetchName(uint64_t nameKey) const { names_.prefetch(nameKey); }
  /// Appends the suspects that `word` could be a slip for, and some that are no longer used.
  void findNeighbours(std::string_view word, std::vector<std::string_view> &neighbours) const;
  static bool couldBeNeighbours(std::string_view first, std::string_view second);

  /// Counts words and names, those that were removed again included.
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
  static constexpr WordId kCommonWords = 4096;

  struct Suspect {
    Usage usage;
    uint32_t textOffset;
    uint32_t length;
    uint32_t letters;
  };
  struct Shelved {
    uint32_t letters;
    uint32_t textOffset;
  };

  void count(std::string_view summary, int sign);
  void prefetchEntriesOf(std::string_view summary) const;
  Usage &usageToChange(WordKey key, std::string_view word);
  void shelve(const Suspect &suspect);

  /// The counts of the commonest trusted words, by id, and of the others.
  std::vector<int32_t> common_;
  KeyedTable<int32_t> trusted_;
  KeyedTable<Suspect> suspects_;
  KeyedTable<NameUsage> names_;
  std::vector<char> text_;
  /// The suspects by first letter and length, which keeps a search for neighbours short.
  std::vector<std::vector<Shelved>> shelves_;
  uint64_t revision_ = 0;
};

/// A project's vocabulary as one file sees it: the file's present words, `own`, stand in for what
/// the project has `counted` for it. Either may be null.
struct ProjectView {
  const Vocabulary &project;
  const Vocabulary *own = nullptr;
  const Vocabulary *counted = nullptr;

  int32_t countOf(WordKey word) const;
  Usage usageOf(WordKey suspect) const;
  NameUsage usageOfName(uint64_t nameKey) const;
  /// Grows by one for about each fourfold of words, so that few edits change it.
  int sizeClass() const;
  /// Sorted, and all in use.
  std::vector<std::string_view> neighboursOf(std::string_view word) const;
};

} // namespace spelld::spell
