#include "spell/draft/verdict_cache.h"

#include <utility>

namespace spelld::spell {
namespace {

/// Past this many changed words, judging everything again is as quick as finding what they touch.
constexpr size_t kMostChangesToTrace = 64;

bool readsCountOf(const VerdictCache::Entry &entry, WordKey key) {
  return key == entry.study.uninflectedKey ||
         std::ranges::count(entry.verdict.corrections, key, &Correction::key) > 0;
}

} // namespace

VerdictCache::Entry *VerdictCache::hold(const std::string &word) {
  auto found = entries_.find(word);
  if (found == entries_.end()) {
    found = entries_.emplace(word, Entry{Study(word)}).first;
    anyStale_ = true;
  }
  ++found->second.holders;
  return &found->second;
}

void VerdictCache::release(Entry *entry) {
  if (--entry->holders == 0)
    entries_.erase(entries_.find(entry->study.word));
}

void VerdictCache::noteChange(std::string_view summary, int sign) {
  if (everythingChanged_)
    return;
  readSummary(
      summary, [&](WordId id, int32_t count) { trustedChanges_[id] += sign * count; },
      [&](std::string_view word, const Usage &usage) {
        suspectChanges_[std::string(word)].add(usage, sign);
      },
      [](uint64_t, const NameUsage &) {});
}

void VerdictCache::update(const ProjectView &project) {
  if (std::exchange(sizeClass_, project.sizeClass()) != project.sizeClass())
    noteEverythingChanged();
  markStale();
  if (!std::exchange(anyStale_, false))
    return;
  for (auto &[word, entry] : entries_)
    if (std::exchange(entry.stale, false))
      entry.verdict = judgeWord(entry.study, project);
}

void VerdictCache::markStale() {
  std::vector<WordKey> keys;
  std::vector<std::string> suspects;
  for (const auto &[id, change] : std::exchange(trustedChanges_, {}).entries)
    if (change != 0)
      keys.push_back(id);
  for (const auto &[word, change] : std::exchange(suspectChanges_, {}))
    if (change.counts != Usage{}.counts) {
      keys.push_back(suspectKey(word));
      suspects.push_back(word);
    }

  bool everything = std::exchange(everythingChanged_, false) || keys.size() > kMostChangesToTrace;
  if (!everything && keys.empty())
    return;
  for (auto &item : entries_) {
    Entry &entry = item.second;
    entry.stale |=
        everything ||
        std::ranges::any_of(keys, [&](WordKey key) { return readsCountOf(entry, key); }) ||
        std::ranges::any_of(suspects, [&](const std::string &suspect) {
          return Vocabulary::couldBeNeighbours(suspect, entry.study.word);
        });
    anyStale_ |= entry.stale;
  }
}

} // namespace spelld::spell
