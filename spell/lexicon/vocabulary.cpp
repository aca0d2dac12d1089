#include "spell/lexicon/vocabulary.h"

#include "spell/lexicon/slips.h"

#include <atomic>
#include <bit>
#include <cstring>

namespace spelld::spell {
namespace {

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
      [&](uint64_t nameHash, const NameUsage &usage) { names_[nameHash].add(usage, sign); });
  trusted_[kAllTrusted] += sign * allTrusted;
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
    addToIndex(suspect);
  }
  return suspect.usage;
}

void Vocabulary::addToIndex(const Suspect &suspect) {
  suspectIndex_.add(text_.data(), suspect.textOffset, suspect.length, suspect.letters);
}

int32_t Vocabulary::countOf(WordKey word) const {
  if (word < common_.size())
    return common_[word];
  return isSuspectKey(word) ? usageOf(word)[Use::Anywhere] : trusted_.get(word);
}

void Vocabulary::findSimilarWords(std::string_view word,
                                  std::vector<std::string_view> &similarWords) const {
  suspectIndex_.find(text_.data(), word, similarWords);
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
    loaded.addToIndex(entry.value);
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

NameUsage ProjectView::usageOfName(uint64_t nameHash) const {
  NameUsage usage = project.usageOfName(nameHash);
  if (own)
    usage.add(own->usageOfName(nameHash), 1);
  if (counted)
    usage.add(counted->usageOfName(nameHash), -1);
  return usage;
}

int ProjectView::sizeClass() const {
  int64_t words = project.trustedWords() + (own ? own->trustedWords() : 0) -
                  (counted ? counted->trustedWords() : 0);
  // The judge was fitted on projects of these sizes.
  constexpr int64_t kFewest = 16, kMost = 8'000'000;
  return std::bit_width(static_cast<uint64_t>(std::clamp(words, kFewest, kMost))) / 2;
}

std::vector<std::string_view> ProjectView::similarWordsTo(std::string_view word) const {
  std::vector<std::string_view> similarWords;
  project.findSimilarWords(word, similarWords);
  if (own)
    own->findSimilarWords(word, similarWords);
  if (similarWords.empty())
    return similarWords;
  EditCounter counter(word);
  const int maxEdits = SuspectIndex::mostEditsFrom(word);
  std::erase_if(similarWords, [&](std::string_view other) {
    return other == word || counter.editsTo(other) > maxEdits || countOf(suspectKey(other)) <= 0;
  });
  std::ranges::sort(similarWords);
  similarWords.erase(std::ranges::unique(similarWords).begin(), similarWords.end());
  return similarWords;
}

} // namespace spelld::spell
