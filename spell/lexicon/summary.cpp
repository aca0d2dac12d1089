#include "spell/lexicon/summary.h"

namespace spelld::spell {
namespace {

char *putNumber(char *at, uint64_t number) {
  for (; number >= 0x80; number >>= 7)
    *at++ = static_cast<char>(number | 0x80);
  *at++ = static_cast<char>(number);
  return at;
}

} // namespace

SummaryWriter::SummaryWriter(std::span<const TrustedRecord> trusted) {
  const std::string_view bytes(reinterpret_cast<const char *>(trusted.data()),
                               trusted.size_bytes());
  char *at = putNumber(roomFor(1, bytes.size()), trusted.size());
  endAt(at + bytes.copy(at, bytes.size()));
}

void SummaryWriter::addSuspect(std::string_view word, const Usage &usage) {
  char *at = roomFor(3 + usage.counts.size(), word.size());
  at = putNumber(putNumber(at, SuspectRecord), word.size());
  at += word.copy(at, word.size());
  uint64_t present = 0;
  for (size_t i = 0; i < usage.counts.size(); ++i)
    present |= uint64_t{usage.counts[i] != 0} << i;
  at = putNumber(at, present);
  for (; present != 0; present &= present - 1)
    at = putNumber(at, usage.counts[std::countr_zero(present)]);
  endAt(at);
}

void SummaryWriter::addName(uint64_t nameHash, const NameUsage &usage) {
  char *at = putNumber(putNumber(roomFor(4), NameRecord), nameHash);
  endAt(putNumber(putNumber(at, usage.inCode), usage.declared));
}

char *SummaryWriter::roomFor(size_t numbers, size_t bytes) {
  constexpr size_t kLongestNumber = 10; // 64 bits, at seven a byte.
  if (size_t needed = size_ + numbers * kLongestNumber + bytes; needed > buffer_.size())
    buffer_.resize(2 * needed);
  return buffer_.data() + size_;
}

} // namespace spelld::spell
