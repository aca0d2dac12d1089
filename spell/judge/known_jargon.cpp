#include "spell/judge/known_jargon.h"

#include "support/hash.h"

#include <span>

namespace spelld::spell {
namespace {

/// Covers all that a verdict may depend on, as draft/count_changes.cpp does: the project's size,
/// the word's own usage, the counts that the verdict lists, and the suspects that are similar.
uint64_t hashOfEvidence(std::string_view word, std::span<const WordKey> countsRead,
                        const ProjectView &project) {
  uint64_t hash = kHashSeed;
  const auto add = [&](uint64_t value) { hash = finishHash(hash ^ value) + 1; };
  const auto addWord = [&](WordKey key) {
    if (!isSuspectKey(key))
      return add(project.countOf(key));
    for (const int32_t count : project.usageOf(key).counts)
      add(count);
  };
  add(project.sizeClass());
  addWord(suspectKey(word));
  for (const WordKey key : countsRead)
    addWord(key);
  for (const std::string_view similar : project.similarWordsTo(word)) {
    add(suspectKey(similar));
    addWord(suspectKey(similar));
  }
  return hash;
}

} // namespace

KnownJargon::KnownJargon(std::string_view bytes) {
  ByteReader reader{bytes};
  uint64_t key = 0;
  for (std::string_view entry; reader.read(key, entry);) {
    entries_.push_back(entry);
    numbers_[key] = entries_.size();
  }
  states_ = std::vector<std::atomic<State>>(entries_.size());
}

bool KnownJargon::holds(std::string_view word, const ProjectView &project) const {
  const uint32_t number = numbers_.get(hashExactly(word));
  if (number == 0)
    return false;
  std::atomic<State> &state = states_[number - 1];
  if (state == State::Unchecked) {
    uint64_t hash = 0;
    std::vector<WordKey> countsRead;
    const bool isSame = ByteReader{entries_[number - 1]}.read(hash, countsRead) &&
                        hash == hashOfEvidence(word, countsRead, project);
    state = isSame ? State::Confirmed : State::Outdated;
  }
  return state == State::Confirmed;
}

void KnownJargon::writeConfirmed(ByteWriter &writer) const {
  for (const auto &[key, number] : numbers_.entries)
    if (states_[number - 1] == State::Confirmed)
      writer.write(key, entries_[number - 1]);
}

void KnownJargon::write(std::string_view word, const Verdict &verdict, const ProjectView &project,
                        ByteWriter &writer) {
  if (verdict.couldBeLikelySlip())
    return;
  ByteWriter entry;
  entry.write(hashOfEvidence(word, verdict.countsRead, project), verdict.countsRead);
  writer.write(hashExactly(word), entry.bytes);
}

} // namespace spelld::spell
