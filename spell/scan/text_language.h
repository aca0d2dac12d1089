// Tells English from other languages without their dictionaries, by their small words and by how
// many words are unknown.
#pragma once

#include "spell/scan/token.h"

namespace spelld::spell {

/// Counts of plain words. They add up over paragraphs, to those of a whole file.
struct LanguageTally {
  uint32_t known = 0;
  uint32_t unknown = 0;
  /// Words that jargon does not look like: `und`, `het`, and those with accents.
  uint32_t foreign = 0;

  void add(const LanguageTally &other);
  bool isAnotherLanguage() const;
};

LanguageTally tallyLanguage(std::string_view text, Passage passage);

bool isCommonEnglish(WordId id);

enum class NearbyWords : uint8_t { English, Unclear, Foreign };

/// What the few words of `window` say of the text around `self`, which is one of them.
NearbyWords judgeNearbyWords(std::string_view text, Passage window, const Token &self);

} // namespace spelld::spell
