#pragma once

#include <span>
#include <string_view>

namespace spelld::spell {

struct SyntaxTables;

/// A language that spelld can read. Each comes from one row of language_table.cpp.
struct Language {
  std::string_view name;
  /// How to write a comment; `commentClose` is empty for a line comment, both if there is none.
  std::string_view commentOpen;
  std::string_view commentClose;
  /// Whether its lexer has been held against the language's real parser, and the file is known to
  /// be in that language. `isLexedWithCertainty` then decides about each file.
  bool allowsUnseenFixes = false;
  /// The lexer's tables for this row.
  const SyntaxTables *syntax = nullptr;
};

/// Decides from the editor's `languageId` (may be empty), the file name, then the `#!` line of
/// `text`. A file of unknown type is plain text. Where the name leaves the language in doubt
/// (`.m`, `.h.in`), the result is a copy of the likeliest one that allows no unseen fixes. The
/// result is never destroyed.
const Language &languageOf(std::string_view path, std::string_view text,
                           std::string_view languageId = {});

std::span<const Language> allLanguages();

bool isKeyword(const Language &language, std::string_view name);

} // namespace spelld::spell
