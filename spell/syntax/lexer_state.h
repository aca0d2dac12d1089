#pragma once

#include <array>
#include <cstdint>

namespace spelld::spell {

struct Language;

/// Where we are in JSX. Each `{...}` inside an element starts afresh.
struct JsxState {
  enum class Mode : uint8_t { Outside, OpeningTag, ClosingTag, Text };

  Mode mode = Mode::Outside;
  /// How many elements have had their opening tag, and not yet their closing tag.
  uint8_t depth = 0;
  bool operator==(const JsxState &) const = default;
};

/// An open `${...}` in a string, or `{...}` in JSX.
struct Interpolation {
  /// What to return to: the `open`, `nesting` and `tag` of the string, or the place in JSX.
  uint8_t region = 0;
  uint8_t nesting = 0;
  uint8_t tag = 0;
  JsxState jsx;
  /// How many brackets are open inside it.
  uint8_t brackets = 0;
  bool operator==(const Interpolation &) const = default;
};

/// A here-document whose last line has not come yet.
struct Heredoc {
  enum class Indentation : uint8_t { None, Tabs, Any };

  /// A hash of the word that ends it; 0 if there is no here-document.
  uint32_t tag = 0;
  /// What may stand before that word.
  Indentation indentation = Indentation::None;
  bool operator==(const Heredoc &) const = default;
};

struct YamlState {
  /// The column of the last key or dash. Its value goes on while lines are indented further.
  uint8_t parentColumn = 0;
  /// How many `[` and `{` are open.
  uint8_t flowDepth = 0;
  bool inBlockScalar = false;
  /// The last token was a value without quotes, which the next line may continue.
  bool afterPlainScalar = false;
  bool operator==(const YamlState &) const = default;
};

/// The string or comment that is open, and the strings whose `${...}` it lies in.
struct RegionState {
  /// A hash of the tag that ends a raw string, or the count of its `#`, `=` or extra quotes.
  uint32_t tag = 0;
  /// The index of the open region in `Syntax::regions`, plus one; 0 in code.
  uint8_t open = 0;
  /// How many regions of the same kind are open inside it.
  uint8_t nesting = 0;
  bool isDocstring = false;
  bool expectsDocstring = false;
  /// One line may announce two here-documents. Their bodies follow it in turn.
  std::array<Heredoc, 2> heredocs{};
  bool inHeredocBody = false;
  /// The line before ended with a backslash. Kept only in languages that have here-documents.
  bool afterBackslash = false;
  YamlState yaml;
  JsxState jsx;
  uint8_t interpolationCount = 0;
  std::array<Interpolation, 8> interpolations{};
  bool operator==(const RegionState &) const = default;
};

/// Where we are in a run of comment lines or in a document.
struct TextState {
  /// The kind of code block that is open.
  enum class Block : uint8_t {
    None,
    Fenced,    ///< Until `fence`, `fenceLength` times.
    Command,   ///< `\code`, until `\endcode`.
    Element,   ///< `<pre>`, until `</pre>`.
    Example,   ///< `@example`, until the next `@tag`.
    Paragraph, ///< A doctest or the like, until a blank line.
    WholeComment,
    Indented,  ///< While lines are indented beyond `indent`.
    Announced, ///< A line ended in `::`, and the first line of the block has not come yet.
    FrontMatter,
  };

  Block block = Block::None;
  char fence = 0;
  uint8_t fenceLength = 0;
  /// How many backticks opened the inline code that is still open.
  uint8_t backticks = 0;
  /// The `>` or `)` that will end the HTML tag or link target that the line before left open.
  char closer = 0;
  /// The indentation of the last line of running text, with its list mark if it has one.
  uint8_t indent = 0;
  /// There was running text above, so a line that is indented further starts a code block.
  bool hasText : 1 = false;
  bool inParagraph : 1 = false;
  /// The line before was commented-out code.
  bool afterCode : 1 = false;
  /// No blank line has come since the head of a reStructuredText directive.
  bool afterDirective : 1 = false;
  bool operator==(const TextState &) const = default;
};

/// The quotations and list items of Markdown that are open, outermost first.
struct MarkdownContainers {
  static constexpr uint8_t kQuotation = 0;

  uint8_t count = 0;
  /// `kQuotation`, or the number of columns by which a list item indents its content.
  std::array<uint8_t, 7> margins{};
  /// A line of HTML has started a block, which runs to the next blank line.
  bool inHtml = false;
  bool operator==(const MarkdownContainers &) const = default;
};

/// What a pair of brackets holds.
enum class BracketContent : uint8_t {
  Statements,
  Values,
  Parameters,
  Bindings,
  Members,
  Enumerators
};

/// One level of brackets.
struct Scope {
  BracketContent content = BracketContent::Statements;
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
  enum class CodeToken : uint8_t {
    StatementStart,
    OpenBracket,
    Comma,
    Operator,
    MemberAccess,        ///< `.`, `->` or `::`.
    SelfAccess,          ///< `self.` or `this.`
    QualifiedDeclarator, ///< The `::` of `void Type::`.
    DeclarationKeyword,
    RecordKeyword, ///< `class`, `struct` or `enum`.
    Pointer,       ///< A `*` or `&` after a type.
    BuiltinType,
    // The tokens below end an operand. `Declarations::afterOperand` relies on this order.
    Name,
    NameAfterType,
    DeclaredName,
    Self,
    Value,
    CloseBrace,
  };

  CodeToken previous = CodeToken::StatementStart;
  /// What the next `{` and the next `(` will hold, if a keyword has announced it.
  BracketContent nextBrace = BracketContent::Statements;
  BracketContent nextParenthesis = BracketContent::Values;
  bool inDirective = false;
  uint8_t depth = 0;
  /// Deeper scopes share the last entry.
  std::array<Scope, 12> scopes{};
  bool operator==(const DeclarationState &) const = default;
};

/// Where we are in HTML or XML.
struct MarkupState {
  enum class Mode : uint8_t { Text, Tag, AttributeValue, Comment, Cdata, Template };
  enum class Element : uint8_t { Other, Script, Style };

  Mode mode = Mode::Text;
  /// The element whose tag or content is open.
  Element element = Element::Other;
  /// The quote that ends the attribute's value, or the `{`, `?` or `%` that opened the template.
  char closer = 0;
  /// People read the value of this attribute, as they do that of `alt`.
  bool valueIsText = false;
  /// How many elements such as `<pre>` and `<code>` are open.
  uint8_t codeDepth = 0;
  bool operator==(const MarkupState &) const = default;
};

/// Where we are in the JSON of a notebook. The rest of the state belongs to the open cell.
struct NotebookState {
  enum class Field : uint8_t { Other, CellType, Source };

  /// That of the open cell; null until its type is known.
  const Language *language = nullptr;
  /// How many `[` and `{` are open.
  uint8_t depth = 0;
  bool inCells = false;
  Field field = Field::Other;
  /// The first line of the open cell has passed.
  bool hasSource = false;
  bool operator==(const NotebookState &) const = default;
};

/// Where we are in a format made of named fields.
struct RecordState {
  /// How many brackets are open; in Cabal, the indentation of the field's name.
  uint8_t depth = 0;
  bool inQuotes = false;
  /// The field is one that its lexer singles out: a title, a `msgid`, a table of dependencies.
  bool inChosenField = false;
  bool operator==(const RecordState &) const = default;
};

/// Everything that the lexer carries from one line to the next. The default is the start of a file.
/// Callers copy and compare it, and do not look inside.
struct LexerState {
  RegionState region;
  TextState text;
  MarkdownContainers containers;
  DeclarationState declarations;
  MarkupState markup;
  RecordState record;
  NotebookState notebook;
  bool pastFirstLine : 1 = false;
  bool endedMidWord : 1 = false;
  /// A `RUN:` line has chosen FileCheck prefixes, so any `label:` may be one.
  bool hasCheckPrefixes : 1 = false;
  /// Below Git's `--- >8 ---` line, where a commit message has ended.
  bool pastScissors : 1 = false;
  bool operator==(const LexerState &) const = default;
};

} // namespace spelld::spell
