// What a row of the language table can say. Lists of names are separated by spaces.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace spelld::spell {

/// A kind of comment or string. The first region of a row that matches is taken.
struct Region {
  enum Flag : uint32_t {
    Comment = 1 << 0,
    Multiline = 1 << 1,
    /// A backslash hides the next byte, and starts an escape such as `\n`.
    Escapes = 1 << 2,
    /// A backslash hides the next byte, but starts no escape.
    RawEscapes = 1 << 3,
    /// The row's continuation byte, last on a line, carries the region on to the next.
    Continues = 1 << 4,
    /// Its text is code.
    Code = 1 << 5,
    /// It opens only at the start of a line or after a blank.
    AfterBlank = 1 << 6,
    BeforeBlank = 1 << 7,
    FirstOnLine = 1 << 8,
    FirstColumn = 1 << 9,
    /// A character literal: it opens only if it closes at once, and is not checked.
    Character = 1 << 10,
    /// A regular expression: it opens only where an operand can stand.
    Pattern = 1 << 11,
    /// It is a comment where it stands as a docstring.
    Docstring = 1 << 12,
    /// A C++ raw string: a tag and `(` follow the opener, and `)` and the tag precede the closer.
    Tagged = 1 << 13,
    /// Some dialects read it as code, so it is a sentence only if it reads as English.
    Doubtful = 1 << 14,
    /// Two closers in a row stand for one, and do not close.
    Doubles = 1 << 15,
  };

  std::string_view open;
  /// Empty if the region ends with its line.
  std::string_view close;
  uint32_t flags = 0;
  /// A letter that must be in the prefix before the opener, in either case: the `r` of `br"`.
  char prefix = 0;
  /// This byte of the opener may stand any number of times, and as often in the closer.
  char repeats = 0;
  /// Opens an inner level, which takes a closer of its own.
  std::string_view nests;
  /// Returns to code until the matching bracket.
  std::string_view interpolation;

  bool has(uint32_t flag) const { return (flags & flag) != 0; }
};

/// What a keyword says about the names around it.
enum class Role : uint8_t {
  None,       ///< Not a keyword.
  Plain,      ///< An expression may follow.
  Value,      ///< `true`
  Self,       ///< `this`
  Type,       ///< `int`
  Qualifier,  ///< `const`, `public`: changes nothing.
  Introducer, ///< The next name is declared.
  Function,   ///< The next name is declared, and parameters follow.
  Binder,     ///< `let`, `for`: a pattern of new names follows.
  Record,     ///< `class`: the next name is declared, and members follow.
  Enum,
};

struct Keywords {
  Role role;
  std::string_view names;
};

/// How a file is laid out.
enum class Format : uint8_t { Code, Html, Xml, Markdown, Rst, Tex, Text, Commit, Patch };

/// Whose rules tell declared names from used ones. With `None`, every name is declared.
enum class Family : uint8_t { None, C, Java, Python, Rust, Go, JavaScript };

struct Syntax {
  enum Trait : uint32_t {
    Preprocessor = 1 << 0,
    /// Up to three letters before a quote belong to the string.
    StringPrefixes = 1 << 1,
    DigitSeparators = 1 << 2,
    Heredocs = 1 << 3,
    /// Outside strings too, a backslash hides the next byte.
    BackslashQuotes = 1 << 4,
    KeywordsIgnoreCase = 1 << 5,
    /// A string before a colon is a key.
    QuotedKeys = 1 << 6,
    YamlScalars = 1 << 7,
    FixedForm = 1 << 8,
    /// `?x` is a character, and a string below `(defun ...` is a docstring.
    Lisp = 1 << 9,
    /// The file starts inside the first region, as PHP starts in HTML.
    StartsInRegion = 1 << 10,
    /// `url(...)` needs no quotes, and `#abc` is a colour.
    StyleSheet = 1 << 11,
    /// `$#` and `$'` are variables.
    PunctuationVariables = 1 << 12,
    /// A blank may follow the `<<` of a here-document.
    SpacedHeredocs = 1 << 13,
  };

  Format format = Format::Code;
  std::vector<Region> regions;
  uint32_t traits = 0;
  Family family = Family::None;
  std::vector<Keywords> keywords;
  char continuation = '\\';

  bool has(uint32_t trait) const { return (traits & trait) != 0; }
};

struct LanguageRow {
  std::string_view name;
  /// The `languageId`s of VS Code, Neovim and eglot, beside `name`.
  std::string_view ids;
  /// `.ext` is an extension, `Name*` the start of a file name, and anything else a whole one.
  std::string_view files;
  Syntax syntax;
  /// Programs in a `#!` line, without their version.
  std::string_view interpreters;
  bool allowsUnseenFixes = true;
};

/// The first row is for files of unknown type.
std::vector<LanguageRow> languageRows();

} // namespace spelld::spell
