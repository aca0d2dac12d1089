#include "spell/lexicon/vocabulary.h"

#include "spell/lexicon/slips.h"

#include <atomic>
#include <bit>
#include <cstdlib>
#include <cstring>

namespace spelld::spell {
namespace {

/// Shorter jargon has so many neighbours that they say nothing.
constexpr size_t kShortestNeighbour = 6;
constexpr int kNeighbourLengthSlack = 2;

size_t shelfOf(char firstLetter, size_t length) {
  return symbolOf(firstLetter) * (kLongestTableWord + 1) + length;
}

uint64_t nextRevision() {
  static std::atomic<uint64_t> last;
  return ++last;
}

template <typename Item> void writeArray(std::string &bytes, const std::vector<Item> &items) {
  uint64_t size = items.size();
  bytes.append(reinterpret_cast<const char *>(&size), sizeof size);
  bytes.append(reinterpret_cast<const char *>(items.data()), size * sizeof(Item));
}

template <typename Item> bool readArray(std::string_view &bytes, std::vector<Item> &items) {
  uint64_t size = 0;
  if (bytes.size() < sizeof size)
    return false;
  std::memcpy(&size, bytes.data(), sizeof size);
  bytes.remove_prefix(sizeof size);
  if (size > bytes.size() / sizeof(Item))
    return false;
  items.resize(size);
  bytes.remove_prefix(bytes.copy(reinterpret_cast<char *>(items.data()), size * sizeof(Item)));
  return true;
}

} // namespace

void Vocabulary::count(std::string_view summary, int sign) {
  revision_ = nextRevision();
  if (summary.empty())
    return;
  common_.resize(kCommonWords);
  prefetchEntriesOf(summary);
  int32_t allTrusted = 0;
  readSummary(
      summary,
      [&](WordId id, int32_t count) {
        (id < kCommonWords ? common_[id] : trusted_[id]) += sign * count;
        allTrusted += count;
      },
      [&](std::string_view word, const Usage &usage) {
        usageToChange(suspectKey(word), word).add(usage, sign);
      },
      [&](uint64_t nameKey, const NameUsage &usage) { names_[nameKey].add(usage, sign); });
  trusted_[kAllTrusted] += sign * allTrusted;
}

void Vocabulary::prefetchEntriesOf(std::string_view summary) const {
  readSummary(
      summary,
      [&](WordId id, int32_t) {
        if (id >= kCommonWords)
          trusted_.prefetch(id);
      },
      [&](std::string_view word, const Usage &) { suspects_.prefetch(suspectKey(word)); },
      [&](uint64_t nameKey, const NameUsage &) { names_.prefetch(nameKey); });
}

void Vocabulary::merge(const Vocabulary &other) {
  revision_ = nextRevision();
  common_.resize(kCommonWords);
  std::ranges::transform(common_, other.common_, common_.begin(), std::plus<>());
  for (const auto &[id, count] : other.trusted_.entries)
    trusted_[id] += count;
  for (const auto &[key, suspect] : other.suspects_.entries)
    usageToChange(key, {other.text_.data() + suspect.textOffset, suspect.length})
        .add(suspect.usage, 1);
  for (const auto &[key, usage] : other.names_.entries)
    names_[key].add(usage, 1);
}

Usage &Vocabulary::usageToChange(WordKey key, std::string_view word) {
  Suspect &suspect = suspects_[key];
  if (suspect.length == 0) {
    suspect.textOffset = text_.size();
    suspect.length = word.size();
    suspect.letters = letterSet(word);
    text_.insert(text_.end(), word.begin(), word.end());
    shelve(suspect);
  }
  return suspect.usage;
}

void Vocabulary::shelve(const Suspect &suspect) {
  if (suspect.length < kShortestNeighbour || suspect.length > kLongestTableWord)
    return;
  shelves_.resize(kSymbols * (kLongestTableWord + 1));
  shelves_[shelfOf(text_[suspect.textOffset], suspect.length)].push_back(
      {suspect.letters, suspect.textOffset});
}

int32_t Vocabulary::countOf(WordKey word) const {
  if (word < common_.size())
    return common_[word];
  return isSuspectKey(word) ? usageOf(word)[Use::Anywhere] : trusted_.get(word);
}

void Vocabulary::findNeighbours(std::string_view word,
                                std::vector<std::string_view> &neighbours) const {
  if (shelves_.empty() || word.size() < kShortestNeighbour)
    return;
  uint32_t letters = letterSet(word);
  size_t longest = std::min<size_t>(word.size() + kNeighbourLengthSlack, kLongestTableWord);
  for (size_t length = word.size() - kNeighbourLengthSlack; length <= longest; ++length)
    for (const Shelved &other : shelves_[shelfOf(word[0], length)])
      if (lettersAreNear(letters, other.letters))
        neighbours.emplace_back(text_.data() + other.textOffset, length);
}

bool Vocabulary::couldBeNeighbours(std::string_view first, std::string_view second) {
  return first[0] == second[0] &&
         std::abs(std::ssize(first) - std::ssize(second)) <= kNeighbourLengthSlack &&
         lettersAreNear(letterSet(first), letterSet(second));
}

std::string Vocabulary::serialize() const {
  std::string bytes;
  auto write = [&](const auto &...arrays) {
    bytes.reserve(((sizeof(uint64_t) + std::span(arrays).size_bytes()) + ...));
    (writeArray(bytes, arrays), ...);
  };
  write(common_, trusted_.entries, trusted_.slots, suspects_.entries, suspects_.slots,
        names_.entries, names_.slots, text_);
  return bytes;
}

std::optional<Vocabulary> Vocabulary::deserialize(std::string_view bytes) {
  Vocabulary loaded;
  auto read = [&](auto &...arrays) { return (readArray(bytes, arrays) && ...); };
  if (!read(loaded.common_, loaded.trusted_.entries, loaded.trusted_.slots,
            loaded.suspects_.entries, loaded.suspects_.slots, loaded.names_.entries,
            loaded.names_.slots, loaded.text_))
    return std::nullopt;
  for (const auto &entry : loaded.suspects_.entries)
    loaded.shelve(entry.value);
  loaded.revision_ = nextRevision();
  return loaded;
}

int32_t ProjectView::countOf(WordKey word) const {
  return project.countOf(word) + (own ? own->countOf(word) : 0) -
         (counted ? counted->countOf(word) : 0);
}

Usage ProjectView::usageOf(WordKey suspect) const {
  Usage usage = project.usageOf(suspect);
  if (own) {
    // A draft adds its lines in many parts, which are one file all the same.
    Usage ownUsage = own->usageOf(suspect);
    ownUsage[Use::Files] = std::min(ownUsage[Use::Files], 1);
    usage.add(ownUsage, 1);
  }
  if (counted)
    usage.add(counted->usageOf(suspect), -1);
  for (int32_t &count : usage.counts)
    count = std::max(count, 0);
  return usage;
}

NameUsage ProjectView::usageOfName(uint64_t nameKey) const {
  NameUsage usage = project.usageOfName(nameKey);
  if (own)
    usage.add(own->usageOfName(nameKey), 1);
  if (counted)
    usage.add(counted->usageOfName(nameKey), -1);
  return usage;
}

int ProjectView::sizeClass() const {
  int64_t words = project.trustedWords() + (own ? own->trustedWords() : 0) -
                  (counted ? counted->trustedWords() : 0);
  // The judge was fitted on projects of these sizes.
  constexpr int64_t kFewest = 16, kMost = 8'000'000;
  return std::bit_width(static_cast<uint64_t>(std::clamp(words, kFewest, kMost))) / 2;
}

std::vector<std::string_view> ProjectView::neighboursOf(std::string_view word) const {
  std::vector<std::string_view> neighbours;
  project.findNeighbours(word, neighbours);
  if (own)
    own->findNeighbours(word, neighbours);
  if (neighbours.empty())
    return neighbours;
  EditCounter counter(word);
  constexpr size_t kLongEnoughForTwoEdits = 9;
  int maxEdits = word.size() < kLongEnoughForTwoEdits ? 1 : 2;
  std::erase_if(neighbours, [&](std::string_view other) {
    return other == word || counter.editsTo(other) > maxEdits || countOf(suspectKey(other)) <= 0;
  });
  std::ranges::sort(neighbours);
  neighbours.erase(std::ranges::unique(neighbours).begin(), neighbours.end());
  return neighbours;
}

} // namespace spelld::spell
