#include "spell/scan/word_counter.h"

#include "spell/lexicon/word_text.h"

namespace spelld::spell {

void WordCounter::count(Passage passage, std::span<const Suspect> suspects, int32_t times) {
  for (const Token &token : passage)
    if (isTrusted(token.id))
      countTrusted(token.id, times);

  for (const Suspect &suspect : suspects) {
    if (!suspect.isAscii || suspect.word.size() > kLongestTableWord)
      continue;
    CountedSuspect &counted = suspects_[suspect.wordHash];
    if (counted.word.empty()) {
      counted.word = asciiLowered(suspect.word);
      counted.usage[Use::Files] = 1;
    }
    counted.usage.add(suspect.surroundings.usage, times);
    if (suspect.isWorthJudging)
      names_[suspect.nameHash].add({.inCode = suspect.token->context == Context::Identifier,
                                    .declared = suspect.token->declared},
                                   times);
  }
}

void WordCounter::countDeclaration(std::string_view name, int32_t times) {
  constexpr size_t kShortestName = 6;
  if (name.size() >= kShortestName)
    names_[hashExactly(name)].add({.inCode = 1, .declared = 1}, times);
}

void WordCounter::countTrusted(WordId id, int32_t times) {
  if (id >= kCommonWords) {
    otherTrustedWords_[id] += times;
    return;
  }
  if (commonWords_[id] == 0)
    usedCommonWords_.push_back(id);
  commonWords_[id] += times;
}

Summary WordCounter::summary() const {
  std::vector<TrustedRecord> trusted;
  const auto addTrusted = [&](WordId id, int32_t uses) {
    for (; uses > 0; uses -= TrustedRecord::kMostUses)
      trusted.push_back({id, static_cast<uint32_t>(std::min(uses, TrustedRecord::kMostUses))});
  };
  for (const WordId id : usedCommonWords_)
    addTrusted(id, commonWords_[id]);
  for (const auto &[id, uses] : otherTrustedWords_.entries)
    addTrusted(id, uses);

  SummaryWriter writer(trusted);
  for (const auto &[wordHash, suspect] : suspects_.entries)
    writer.addSuspect(suspect.word, suspect.usage);
  for (const auto &[nameHash, usage] : names_.entries)
    writer.addName(nameHash, usage);
  return writer.summary();
}

} // namespace spelld::spell
