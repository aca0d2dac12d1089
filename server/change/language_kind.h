// What a rename needs to know about a language, beyond what its lexer tells.
#pragma once

#include "spell/syntax/language.h"

#include <string_view>

namespace spelld::change {

enum class LanguageKind {
  Program,  ///< A bare word is a name, and a path needs quotes.
  Script,   ///< Build files and shells, where a path or a URL needs no quotes.
  Data,     ///< Keys and values, which other programs and stored data may share.
  Markup,   ///< HTML and its templates, whose text may hold code.
  Document, ///< Prose.
  Unknown,
};

LanguageKind kindOf(const spell::Language &language);

/// Whether the language is one of the names, which are separated by spaces.
bool isOneOf(const spell::Language &language, std::string_view names);
/// The same for any name.
bool isListed(std::string_view name, std::string_view names);

/// In CSS and Lisp, `a-b` is one name and no subtraction.
bool hasHyphenatedNames(const spell::Language &language);

enum class CaseRule {
  Exact,
  Ignored,
  /// The case of functions and classes is ignored, and that of variables is not.
  PartlyIgnored,
};

/// `path` tells the languages that spelld has no lexer for.
CaseRule caseRuleOf(const spell::Language &language, std::string_view path);

} // namespace spelld::change
