#include "spell/syntax/certainty.h"

#include "spell/syntax/lexer.h"
#include "spell/syntax/line.h"

#include <initializer_list>
#include <vector>

namespace spelld::spell {
namespace {

using namespace bytes;

bool containsAny(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return contains(text, part); });
}

/// Whether `test` holds for the text that follows some occurrence of `part`.
template <typename Test>
bool isEverFollowed(std::string_view text, std::string_view part, Test test) {
  for (size_t found = text.find(part); found != std::string_view::npos;
       found = text.find(part, found + part.size()))
    if (test(text.substr(found + part.size())))
      return true;
  return false;
}

/// Whether the language ends a line where we do not, or the other way round.
bool hasDisputedLineEnds(std::string_view text, const Language &language) {
  if (isAnyOf(language.name, {"javascript", "typescript", "csharp", "yaml"}))
    return containsAny(text, {"\u2028", "\u2029", "\xC2\x85"});
  const bool ignoresLoneReturn =
      isAnyOf(language.name, {"rust", "go", "ruby", "haskell", "shell", "cmake", "toml"});
  return ignoresLoneReturn &&
         isEverFollowed(text, "\r", [](auto rest) { return !rest.starts_with('\n'); });
}

/// Other formats use some of our extensions: Qt's XML has `.ts`, Hack has `.hh`, and GCC's machine
/// descriptions have `.md`.
bool isInOtherFormat(std::string_view text, const SyntaxTables &syntax) {
  if (syntax.format == FileFormat::Markdown)
    return text.starts_with(";;") || contains(text, "\n(define_");
  return syntax.format == FileFormat::Code && !syntax.has(Syntax::Php) &&
         startsWithAny(text, {"<?", "<!DOCTYPE", "<map "});
}

/// Whether the compiler rewrites the text before it looks for strings and comments.
bool isRewrittenFirst(std::string_view text, const SyntaxTables &syntax) {
  if (syntax.family == LanguageFamily::C) {
    const auto splicesTo = [](std::string_view first) {
      return [first](std::string_view rest) {
        const size_t next = rest.starts_with("\r\n") ? 2 : rest.starts_with('\n') ? 1 : 0;
        return next != 0 && isOneOf(at(rest, next), first);
      };
    };
    // A backslash that splits `*/`, `/*` or `//` over two lines, or the trigraph for a backslash.
    return isEverFollowed(text, "*\\", splicesTo("/")) ||
           isEverFollowed(text, "/\\", splicesTo("*/")) || contains(text, "?\?/");
  }
  // Java reads a Unicode escape as its character, be that a line end, a quote, `*`, `/` or `\`.
  return syntax.family == LanguageFamily::Java && isEverFollowed(text, "\\u", [](auto rest) {
           return isAnyOfIgnoringCase(rest.substr(runLength(rest, 0, 'u'), 4),
                                      {"000a", "000d", "0022", "0027", "002a", "002f", "005c"});
         });
}

/// Whether the program may act on a docstring. Printing it as `--help` is harmless.
bool readsItsDocstrings(std::string_view text) {
  constexpr std::string_view kName = "__doc__";
  for (size_t found = 0; (found = text.find(kName, found)) != std::string_view::npos; ++found) {
    const std::string_view before = text.substr(0, found);
    if (!before.ends_with("description=") && !before.ends_with("epilog=") &&
        !hasAt(text, found + kName.size(), " = "))
      return true;
  }
  // docopt builds a command line from a docstring, and PLY a parser.
  return containsAny(text, {"getdoc(", "docopt", "import ply", "from ply", "\ndef p_error("});
}

/// Whether the program, or the tool that builds it, reads ordinary comments as data.
bool readsItsComments(std::string_view text, const Language &language) {
  if (language.name == "python")
    return readsItsDocstrings(text);
  if (language.name == "go") // cgo compiles the comment above `import "C"`.
    return containsAny(text, {"import \"C\"", "\t\"C\"\n", "\t\"C\"\r"});
  if (language.name == "rust") // It makes error messages from documentation comments.
    return contains(text, "displaydoc");
  if (language.name == "php") // What follows it is data.
    return contains(text, "__halt_compiler") || contains(text, "__HALT_COMPILER");
  return false;
}

/// A correct file leaves nothing open. If something is, the lexer has misread an earlier line.
bool endsCleanly(const RegionState &state, const SyntaxTables &syntax) {
  return (state.open == 0 || syntax.regions[state.open - 1].has(Region::MayStayOpen)) &&
         state.heredocs.front().tag == 0 && state.interpolationCount == 0 &&
         state.jsx == JsxState{} && state.yaml.flowDepth == 0;
}

} // namespace

bool isLexedWithCertainty(std::string_view text, const Language &language) {
  const SyntaxTables &syntax = *language.syntax;
  const size_t start = text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
  if (!language.allowsUnseenFixes || isInOtherFormat(text.substr(start), syntax) ||
      hasDisputedLineEnds(text, language) || isRewrittenFirst(text, syntax) ||
      readsItsComments(text, language))
    return false;
  LexerState state;
  std::vector<Span> spans;
  for (uint32_t begin = 0; begin < text.size(); spans.clear()) {
    const LexedLine line = lexLine(language, text, begin, state, spans);
    if (line.inDoubt)
      return false;
    begin = line.next;
  }
  return endsCleanly(state.region, syntax);
}

} // namespace spelld::spell
