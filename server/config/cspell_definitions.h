#pragma once

#include "server/config/cspell_files.h"

#include <map>
#include <set>
#include <string>

namespace spelld::config {

/// What one cspell file may define and any other may use. cspell merges all the files before it
/// looks a name up, so these are collected before any setting is read.
struct CspellDefinitions {
  struct Dictionary {
    /// Empty if the words are in the definition itself.
    AbsolutePath path;
    Value definition;
  };

  std::map<std::string, Value, std::less<>> patterns;
  std::map<std::string, Dictionary, std::less<>> dictionaries;
  /// The dictionaries that a `!name` switches off.
  std::set<std::string, std::less<>> switchedOff;
  std::string language = "en";

  /// A later file's definition replaces an earlier one.
  void add(const CspellFile &file, const AbsolutePath &project);
  /// Whether a `locale` of `languageSettings` names one of the languages in use.
  bool hasLocale(const Value &locale) const;
};

} // namespace spelld::config
