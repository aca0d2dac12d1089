#pragma once

#include <array>
#include <cstdint>

namespace spelld::spell {

/// A `${` that is open: the region to return to, and the brackets opened since.
struct Interpolation {
  uint8_t region = 0;
  uint8_t brackets = 0;
  bool operator==(const Interpolation &) const = default;
};

/// The string or comment that is open, and the strings whose `${...}` it lies in.
struct RegionState {
  /// A hash of the tag that ends a raw string, or the count of its `#` or `=`.
  uint16_t tag = 0;
  /// A hash of the line that ends the here-document; 0 outside one.
  uint16_t heredoc = 0;
  /// One more than the index of the open region in its row; 0 in code.
  uint8_t open = 0;
  uint8_t nesting = 0;
  bool isDocstring = false;
  bool expectsDocstring = false;
  /// YAML: the least indentation of the open block scalar, and how many `[` and `{` are open.
  uint8_t scalarIndent = 0;
  uint8_t flowDepth = 0;
  uint8_t interpolationCount = 0;
  std::array<Interpolation, 4> interpolations{};
  bool operator==(const RegionState &) const = default;
};

/// Where we are in a run of comment lines or in a document.
struct TextState {
  enum class Block : uint8_t {
    None,
    Fenced,   ///< Until `fence`, `fenceLength` times.
    Command,  ///< `\code`, until `\endcode`.
    Element,  ///< `<pre>`, until `</pre>`.
    Example,  ///< `@example`, until the next `@tag`.
    Doctest,  ///< Until a blank line.
    Indented, ///< While lines are indented beyond `indent`.
    FrontMatter,
  };

  Block block = Block::None;
  char fence = 0;
  uint8_t fenceLength = 0;
  /// How many backticks opened the inline code that is still open.
  uint8_t backticks = 0;
  /// Of the last line of text, and of the list item that it belongs to.
  uint8_t indent = 0;
  bool hasText : 1 = false;
  bool inParagraph : 1 = false;
  bool afterCode : 1 = false;
  bool inTag : 1 = false;
  bool operator==(const TextState &) const = default;
};

/// What a pair of brackets holds.
enum class Holds : uint8_t { Statements, Values, Parameters, Bindings, Members, Enumerators };
struct Scope {
  Holds holds = Holds::Statements;
  bool inExpression : 1 = false;
  /// A comma brings another declared name, as in `int a, b`.
  bool inList : 1 = false;
  /// Between `let` or `for` and the `=` or `in`.
  bool inPattern : 1 = false;
  bool operator==(const Scope &) const = default;
};

/// What the tokens so far say about the next name.
struct DeclarationState {
  /// The kind of the last token.
  enum class Token : uint8_t {
    Start, ///< Of a statement.
    Open,
    Comma,
    Operator,
    Member, ///< `.`, `->` or `::`.
    OwnMember,
    QualifiedDeclarator, ///< The `::` of `void Type::`.
    Introducer,
    Tag,
    Pointer, ///< A `*` or `&` after a type.
    BuiltinType,
    // From here on, a token ends an operand.
    Name,
    NameAfterType,
    DeclaredName,
    Self,
    Value,
    CloseBrace,
  };

  Token previous = Token::Start;
  /// What the next `{` and the next `(` will hold, where a keyword has told.
  Holds nextBrace = Holds::Statements;
  Holds nextParenthesis = Holds::Values;
  bool inDirective = false;
  uint8_t depth = 0;
  /// Deeper scopes share the last entry.
  std::array<Scope, 12> scopes{};
  bool operator==(const DeclarationState &) const = default;
};

/// Where we are in HTML or XML.
struct MarkupState {
  enum class Place : uint8_t { Text, Tag, Value, Comment, Data, Template };
  enum class Element : uint8_t { Other, Script, Style };

  Place place = Place::Text;
  /// The element whose tag or content is open.
  Element element = Element::Other;
  /// The quote that ends the value, or the byte that tells how the template ends.
  char closer = 0;
  bool valueIsText = false;
  /// How many elements such as `<pre>` and `<code>` are open.
  uint8_t codeDepth = 0;
  bool operator==(const MarkupState &) const = default;
};

/// All that one line tells the next. Small and trivially copyable; the default is a file's start.
/// Only the lexer looks inside.
struct LexerState {
  RegionState region;
  TextState text;
  DeclarationState declarations;
  MarkupState markup;
  bool pastFirstLine : 1 = false;
  bool endedMidWord : 1 = false;
  /// A `RUN:` line has chosen FileCheck prefixes, so any `label:` may be one.
  bool hasCheckPrefixes : 1 = false;
  bool pastScissors : 1 = false;
  bool operator==(const LexerState &) const = default;
};

} // namespace spelld::spell
