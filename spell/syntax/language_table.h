// The types that describe a language to the lexer. There is one lexer for all programming
// languages, and a row of language_table.cpp tells it which comments, strings and keywords a
// language has. Every list of names here is one string, separated by spaces.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace spelld::spell {

/// A kind of comment or string. Where several could open, the first in the row is taken.
struct Region {
  enum Flag : uint32_t {
    Comment = 1 << 0,
    Multiline = 1 << 1,
    /// The byte after a backslash cannot close the region, and `\n` and the like are escapes.
    Escapes = 1 << 2,
    /// The byte after a backslash cannot close the region, but `\n` is no escape.
    RawEscapes = 1 << 3,
    /// It goes on in the next line if this one ends with `Syntax::continuation`.
    Continues = 1 << 4,
    /// Its text is code.
    Code = 1 << 5,
    /// It opens only at the start of a line or after a blank.
    AfterBlank = 1 << 6,
    /// It opens only before a blank or at the end of a line.
    BeforeBlank = 1 << 7,
    /// It opens only after the indentation.
    FirstOnLine = 1 << 8,
    /// It opens and closes only in the first column.
    FirstColumn = 1 << 9,
    /// A character literal: it opens only if it closes at once, and is not checked.
    Character = 1 << 10,
    /// A regular expression: it opens only where an operand can stand.
    Regex = 1 << 11,
    /// A string that counts as a comment where it stands in the position of a docstring.
    Docstring = 1 << 12,
    /// A C++ raw string: a tag and `(` follow the opener, and `)` and the tag precede the closer.
    Tagged = 1 << 13,
    /// A comment in some dialects and code in others. It counts as code unless it reads as English.
    MayBeCode = 1 << 14,
    /// Two closers in a row stand for one, and do not close.
    DoubledCloser = 1 << 15,
    /// With `RawEscapes`: `\'` stands for the quote alone, as in Ruby, and not for both bytes.
    EscapedCloser = 1 << 16,
    /// Strings that touch are one, so a quote is written between two of them: `'doesn'\''t'`.
    Joins = 1 << 17,
    /// More quotes may follow the opener, and then the closer needs as many: C#'s `""""`.
    Widens = 1 << 18,
    /// It opens only at the start of a line, after a blank or after a `(`.
    StartsArgument = 1 << 19,
    /// Haskell's `--`: it does not open as part of an operator such as `-->`.
    OutsideOperator = 1 << 20,
    /// A correct file may end inside it.
    MayStayOpen = 1 << 21,
    /// Its opener alone does not open it. The code of a trait does, which knows the context.
    OpenedByTrait = 1 << 22,
  };

  std::string_view open;
  /// Empty if the region ends with its line.
  std::string_view close;
  uint32_t flags = 0;
  /// A letter that must be in the prefix before the opener, in either case: the `r` of `br"`.
  char prefix = 0;
  /// A byte that the opener may repeat, and the closer must repeat as often: the `=` of `[==[`.
  char repeats = 0;
  /// The opener of a nested region, which needs a closer of its own: `/*` in Rust.
  std::string_view nests;
  /// Starts code inside a string, which runs to the matching bracket: `${` in JavaScript.
  std::string_view interpolation;

  bool has(uint32_t flag) const { return (flags & flag) != 0; }
};

/// What a keyword says about the names around it.
enum class KeywordKind : uint8_t {
  NotKeyword,
  General,     ///< `return`, `if`: an expression may follow.
  Literal,     ///< `true`
  Self,        ///< `this`
  BuiltinType, ///< `int`
  Qualifier,   ///< `const`, `public`: says nothing about the next name.
  Declaration, ///< `type`, `mod`: the next name is declared.
  Function,    ///< `def`, `fn`: the next name is declared, and parameters follow.
  Binding,     ///< `let`, `for`: a pattern of new names follows.
  Record,      ///< `class`: the next name is declared, and members follow.
  Enum,
};

struct KeywordGroup {
  KeywordKind kind;
  std::string_view names;
};

/// Which lexer reads a file: the one for code, for markup or for documents.
enum class FileFormat : uint8_t {
  Code,
  Html,
  Xml,
  Markdown,
  Rst,
  Tex,
  Text,
  Commit,
  Patch,
  Notebook,
  AsciiDoc,
  Org,
  Typst,
  BibTex,
  Gettext,
  DesktopEntry,
  Cabal
};

/// Chooses the rules that tell declared names from used ones. With `None`, every name counts as
/// declared.
enum class LanguageFamily : uint8_t { None, C, Java, Python, Rust, Go, JavaScript };

struct Syntax {
  /// Syntax that a region cannot describe. code_lexer.h says which file handles each.
  enum Trait : uint32_t {
    /// `#include`, `#define` and the other directives of C.
    Preprocessor = 1 << 0,
    /// Up to three letters before a quote belong to the string.
    StringPrefixes = 1 << 1,
    /// The `'` of `1'000` opens no character literal.
    DigitSeparators = 1 << 2,
    /// `<<END` starts a here-document, in the form of Ruby and Perl unless `Shell` or `Php` is set.
    Heredocs = 1 << 3,
    /// Outside strings, the byte after a backslash opens no string or comment.
    BackslashQuotes = 1 << 4,
    KeywordsIgnoreCase = 1 << 5,
    /// A string before a colon is a key.
    QuotedKeys = 1 << 6,
    /// Text without quotes is a string, as are the lines below `|` and `>`.
    YamlScalars = 1 << 7,
    /// Fortran 77, where columns 1 and 6 mark comments and continued lines.
    FixedForm = 1 << 8,
    /// `?x` is a character, and a string below `(defun ...` is a docstring.
    Lisp = 1 << 9,
    /// The file starts inside the first region, which is HTML, and `?>` returns there even from a
    /// line comment.
    Php = 1 << 10,
    /// `url(...)` needs no quotes, and `#abc` is a colour.
    StyleSheet = 1 << 11,
    /// `$#` and `$'` are variables.
    PunctuationVariables = 1 << 12,
    /// `${...}` and backticks hold quotes of their own, and `#` is a comment only as a new word.
    Shell = 1 << 13,
    /// `/`, `%` and `?` start a literal where an operand can stand.
    RubyLiterals = 1 << 14,
    /// `<name` starts an element where an operand can stand.
    Jsx = 1 << 15,
    /// A `'` that starts no character literal is in order, as in Rust's `&'a T`.
    LoneApostrophes = 1 << 16,
    /// Names may end in `'`, strings go on after a gap between backslashes, and `[name|` quotes.
    Haskell = 1 << 17,
    /// A manifest, whose lists of dependencies hold the names of other projects.
    Manifest = 1 << 24,
  };

  FileFormat format = FileFormat::Code;
  std::vector<Region> regions;
  uint32_t traits = 0;
  LanguageFamily family = LanguageFamily::None;
  std::vector<KeywordGroup> keywords;
  char continuation = '\\';
  /// tools/lexers has held this syntax against the language's real parser.
  bool isVerified = false;
  /// In a notebook, the `languageId` of the code cells.
  std::string_view cellLanguage{};

  bool has(uint32_t trait) const { return (traits & trait) != 0; }
};

struct LanguageRow {
  std::string_view name;
  /// The `languageId`s of VS Code, Neovim and eglot. `name` is one too.
  std::string_view ids;
  /// `.ext` is an extension, `Name*` the start of a file name, and anything else a whole one.
  /// Here and in `ids`, a final `?` marks a guess: such a file may be in another language, or in a
  /// dialect that was not verified, so it gets no unseen fixes.
  std::string_view files;
  Syntax syntax;
  /// Programs in a `#!` line, without their version.
  std::string_view interpreters;
};

/// The first row is for files of unknown type.
std::vector<LanguageRow> languageRows();

} // namespace spelld::spell
