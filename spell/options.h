#pragma once

#include "spell/finding.h"
#include "spell/ignore/patterns.h"
#include "spell/lexicon/hunspell_dictionary.h"
#include "spell/lexicon/table_format.h"
#include "spell/lexicon/user_words.h"

#include <map>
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
  /// For data: report a word only where it stands in an English sentence.
  bool sentencesOnly = false;
  bool allowsUnseenFixes = true;
  /// False leaves the findings that inline directives silence, to learn which of those are needed.
  bool obeysDirectives = true;
  /// The rules that the user switched on or off. The others keep their defaults.
  std::map<Rule, bool> rules;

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
  /// Whether the word is British where American English was chosen, or the reverse.
  bool rejectsSpellingOf(const WordEntry &word) const {
    return english == English::American ? word.british
                                        : english == English::British && word.american;
  }
};

} // namespace spelld::spell
