#pragma once

#include "spell/finding.h"
#include "spell/lexicon/summary.h"
#include "spell/lexicon/word_text.h"
#include "spell/scan/text_language.h"
#include "spell/words/word.h"

#include <string>
#include <vector>

namespace spelld::spell {

/// One use of a suspect, with all that the judge needs to report it once the text is gone.
struct Occurrence {
  uint64_t nameHash;
  uint32_t begin;
  uint32_t word; ///< Index in `Scan::words`.
  /// The words on each side in its sentence or name; `kNoWord` where there is punctuation.
  WordId before;
  WordId after;
  uint16_t nameBytesBefore;
  uint16_t nameBytesAfter;
  uint8_t length;
  Context context;
  Casing casing;
  bool plain : 1;           ///< See `Token::isPlain`.
  bool besideEnglish : 1;   ///< See `Use::BesideEnglish`.
  bool amongEnglish : 1;    ///< See `Surroundings::amongEnglish`.
  bool foreign : 1;         ///< See `Use::Foreign`.
  bool inOtherLanguage : 1; ///< See `isInOtherLanguage`.
  bool curlyApostrophe : 1;
  bool allowsUnseenFix : 1;

  bool isInName() const {
    return context == Context::Identifier || nameBytesBefore + nameBytesAfter > 0;
  }
};

/// A suspect in the name after `\param`.
struct DocumentedParameter {
  Word word;
  WordKey key;
};

/// The few places in a file that may be mistakes. Holds no reference to the text.
struct Scan {
  /// The distinct suspects, in lower case if they are ASCII, and otherwise as written.
  std::vector<std::string> words;
  /// In no particular order.
  std::vector<Occurrence> occurrences;
  /// The identifiers among them that are not declared where they stand, each followed by a space.
  std::string undeclaredNames;
  std::vector<DocumentedParameter> documentedParameters;
  LanguageTally language;
  /// Findings that do not depend on the rest of the project: those of the grammar rules, forbidden
  /// words, and spellings of the English that was not chosen.
  std::vector<Finding> findings;
};

struct ScannedFile {
  Summary summary;
  Scan scan;
};

} // namespace spelld::spell
