#pragma once

#include "spell/finding.h"
#include "spell/ignore/patterns.h"
#include "spell/lexicon/hunspell_dictionary.h"
#include "spell/lexicon/table_format.h"
#include "spell/lexicon/user_words.h"

#include <bitset>
#include <memory>
#include <vector>

namespace spelld::spell {

enum class English : uint8_t { Either, American, British };

/// What the user chose. Immutable once checking starts, and then safe to share between threads.
struct Options {
  /// Also report `Confidence::Possible`.
  bool strict = false;
  bool comments = true;
  bool strings = true;
  bool identifiers = true;
  std::bitset<kRules.size()> disabledRules;

  /// English is built in and always understood.
  English english = English::Either;
  /// Other languages, for comments, strings and prose, and for identifiers.
  std::vector<std::shared_ptr<const HunspellDictionary>> textDictionaries;
  std::vector<std::shared_ptr<const HunspellDictionary>> identifierDictionaries;

  UserWords words;
  IgnorePatterns patterns;

  bool checks(Context context) const {
    if (context == Context::Identifier)
      return identifiers;
    return context == Context::String ? strings : comments;
  }
  /// Whether the word is spelled as only the English that was not chosen spells it.
  bool rejectsSpellingOf(const WordEntry &word) const {
    return english == English::American ? word.british
                                        : english == English::British && word.american;
  }
  bool enables(Rule rule) const { return !disabledRules[static_cast<size_t>(rule)]; }
};

} // namespace spelld::spell
