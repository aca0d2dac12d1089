// What the words around one use of a suspect say about it.
#pragma once

#include "spell/lexicon/usage.h"
#include "spell/options.h"
#include "spell/scan/token.h"

namespace spelld::spell {

struct Surroundings {
  /// The kinds of use that this one is, each with a count of 1.
  Usage usage;
  /// The words on each side in its sentence or name; `kNoWord` where there is punctuation.
  WordId before;
  WordId after;
  /// The words near it are clearly English, whatever the language of its paragraph or file.
  bool amongEnglish = false;
};

enum class PassageKind : uint8_t {
  Ordinary,
  AnotherLanguage,
  List, ///< Many lines with a few words in each, such as a table of packages.
};

PassageKind kindOf(std::string_view text, Passage passage);

Surroundings surroundingsOf(std::string_view text, Passage passage, PassageKind kind, size_t index);

/// Whether the word stands in running text whose words are those of `options.textDictionaries`.
bool isInOtherLanguage(std::string_view text, Passage passage, size_t index,
                       const Options &options);

} // namespace spelld::spell
