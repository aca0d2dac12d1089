#include "spell/lexicon/summary.h"

namespace spelld::spell {
namespace {

void writeNumber(Summary &summary, uint64_t number) {
  for (; number >= 0x80; number >>= 7)
    summary.push_back(static_cast<char>(number | 0x80));
  summary.push_back(static_cast<char>(number));
}

} // namespace

void writeTrusted(Summary &summary, WordId id, int32_t count) {
  writeNumber(summary, id + FirstTrustedRecord);
  writeNumber(summary, count);
}

void writeSuspect(Summary &summary, std::string_view word, const Usage &usage) {
  writeNumber(summary, SuspectRecord);
  writeNumber(summary, word.size());
  summary += word;
  uint64_t present = 0;
  for (size_t i = 0; i < usage.counts.size(); ++i)
    present |= uint64_t{usage.counts[i] != 0} << i;
  writeNumber(summary, present);
  for (int32_t count : usage.counts)
    if (count != 0)
      writeNumber(summary, count);
}

void writeName(Summary &summary, uint64_t nameKey, const NameUsage &usage) {
  writeNumber(summary, NameRecord);
  writeNumber(summary, nameKey);
  writeNumber(summary, usage.inCode);
  writeNumber(summary, usage.declared);
}

} // namespace spelld::spell
