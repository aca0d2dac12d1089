#pragma once

#include <cstdint>

namespace spelld::spell {

/// Where text stands in a file. A docstring is a comment. `Path` is the name of the file or of a
/// folder above it, and no span has it.
enum class Context : uint8_t { Comment, String, Identifier, Prose, Path };

/// A piece of one line that is worth checking. It leaves out delimiters and decoration (`///`, a
/// leading `*`, quotes, a Markdown heading mark). An identifier span is exactly one name. Keywords
/// get no span.
struct Span {
  uint32_t begin = 0; ///< Byte offsets into the text handed to the lexer.
  uint32_t end = 0;
  Context context = Context::Prose;
  /// For an identifier: it is being declared here, or may be.
  bool declared = false;
  /// For other spans: this text is code, or a tool reads it (`RUN:` lines, lint directives,
  /// `/*Name=*/`, inline code, code blocks, doctests, commented-out code, an `#include` path, a
  /// JSON key). The grammar rules skip it, and nothing in it is fixed unseen.
  bool code = false;
  /// The backslash escapes and format placeholders of a string apply here.
  bool escapes = false;
  /// The line before ended inside a word, at a hyphen or in a continued string.
  bool startsMidWord = false;
};

} // namespace spelld::spell
