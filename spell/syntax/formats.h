// The lexers of formats that have a file of their own, or share one with their like.
#pragma once

#include "spell/syntax/line.h"

namespace spelld::spell {

// notebook_lexer.cpp
void lexNotebook(const SyntaxTables &syntax, Line &line);
/// The language of a notebook's kernel, as its metadata spells it; empty if it names none.
std::string_view kernelLanguageOf(std::string_view notebook);

// light_markup.cpp
void lexAsciiDoc(const SyntaxTables &syntax, Line &line);
void lexOrg(Line &line);
void lexTypst(Line &line);

// tex_lexer.cpp
void lexTex(const SyntaxTables &syntax, Line &line);

// records.cpp
void lexBibTex(Line &line);
void lexGettext(Line &line);
void lexDesktopEntry(Line &line);
void lexCabal(const SyntaxTables &syntax, Line &line);
/// Lexes a line of TOML or JSON that may belong to a list of dependencies.
void lexManifest(const SyntaxTables &syntax, Line &line);

} // namespace spelld::spell
