#pragma once

#include "spell/lexicon/usage.h"

#include <bit>
#include <cstring>
#include <span>
#include <string>
#include <string_view>

namespace spelld::spell {

/// What one file adds to a vocabulary, as plain bytes that can be stored. Depends on the text and
/// its language, never on the options. Empty adds nothing.
using Summary = std::string;

/// A summary holds how many trusted words follow, those words, and then a run of other records:
/// each a number that says which kind it is, and then its counts.
enum SummaryRecord : uint32_t { SuspectRecord, NameRecord };
/// A file has hundreds of these, so they are small and of fixed size. A word with more than
/// `kMostUses` takes several records.
struct TrustedRecord {
  static constexpr int32_t kMostUses = (1 << 13) - 1;
  uint32_t id : 19;
  uint32_t uses : 13;
};

class SummaryWriter {
public:
  explicit SummaryWriter(std::span<const TrustedRecord> trusted);
  void addSuspect(std::string_view word, const Usage &usage);
  void addName(uint64_t nameHash, const NameUsage &usage);
  /// Empty if it counts nothing. It is a copy of exactly the right size, since it is kept until the
  /// whole project has been read.
  Summary summary() const { return buffer_.substr(0, size_ > 1 ? size_ : 0); }

private:
  char *roomFor(size_t numbers, size_t bytes = 0);
  void endAt(const char *end) { size_ = end - buffer_.data(); }

  std::string buffer_;
  size_t size_ = 0;
};

/// Takes one number in LEB128 encoding off the front of `bytes`.
[[gnu::always_inline]] inline uint64_t takeNumber(std::string_view &bytes) {
  uint64_t number = 0;
  for (int shift = 0; !bytes.empty(); shift += 7) {
    auto byte = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    number |= uint64_t{byte & 0x7fU} << shift % 64;
    if (byte < 0x80)
      break;
  }
  return number;
}

/// Hands each record to the function for its kind, with the arguments that it was written with.
template <typename OnTrusted, typename OnSuspect, typename OnName>
void readSummary(std::string_view bytes, OnTrusted onTrusted, OnSuspect onSuspect, OnName onName) {
  auto takeCount = [&] { return static_cast<int32_t>(takeNumber(bytes)); };
  const size_t stated = takeNumber(bytes);
  for (size_t left = std::min(stated, bytes.size() / sizeof(TrustedRecord)); left > 0; --left) {
    TrustedRecord record;
    std::memcpy(&record, bytes.data(), sizeof record);
    bytes.remove_prefix(sizeof record);
    onTrusted(WordId{record.id}, static_cast<int32_t>(record.uses));
  }
  while (!bytes.empty()) {
    if (takeNumber(bytes) == NameRecord) {
      uint64_t nameHash = takeNumber(bytes);
      onName(nameHash, NameUsage{1, takeCount(), takeCount()});
    } else {
      size_t length = takeNumber(bytes);
      std::string_view word = bytes.substr(0, length);
      bytes.remove_prefix(word.size());
      Usage usage{};
      uint64_t present = takeNumber(bytes) % (uint64_t{1} << usage.counts.size());
      for (; present != 0; present &= present - 1)
        usage.counts[std::countr_zero(present)] = takeCount();
      onSuspect(word, usage);
    }
  }
}

} // namespace spelld::spell
