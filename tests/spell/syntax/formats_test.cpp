#include "spell/syntax/escaping.h"
#include "spell/syntax/language.h"
#include "tests/spell/syntax/check.h"
#include "tests/support/catch.h"

namespace spelld::spell::test {

// clang-format off
TEST_CASE("Each cell of a notebook is read in its own language") {
  check(View::Spans, {
    {"a.ipynb", R"({"cells": [{"cell_type": "markdown", "source": ["# «p|Title»\n",)" "\n" R"("«p|Call »`«P|f»`"]}]})"},
    {"a.ipynb", R"({"cells": [{"cell_type": "code", "outputs": [{"source": "no"}], "source": "f(\"«s|a»\")\n# «c|Why»"}], "metadata": {"source": "no"}})"},
    {"a.ipynb", R"({"cells": [{"cell_type": "code", "source": "'''"}, {"cell_type": "code", "source": "%%sql\nx -- «c|Why»"}]})"},
    {"a.ipynb", R"({"cells": [{"cell_type": "code", "source": "x // «c|Why»"}], "metadata": {"kernelspec": {"language": "rust"}}})"},
  });
  check(View::Words, {{"a.ipynb", R"({"cells": [{"cell_type": "code", "source": "«a» = \"«last» «word»\"\n«next» = caf\u00e9"}]})"}});
  CHECK(languageOf("a.ipynb", "x = 1", "python").name == "python");
  CHECK(languageOf("a.ipynb", R"({"cells": []})", "json").name == "jupyter");
}

TEST_CASE("A suggestion in a notebook is escaped for its cell, then for JSON") {
  const std::string_view text = R"({"cells": [{"cell_type": "code", "source": "x\ny = 'WORD'"}]})";
  CHECK(escapeForString("it's", text, text.find("WORD"), languageOf("a.ipynb", text)).value_or("") == R"(it\\'s)");
}

TEST_CASE("Documents tell their code from their prose") {
  check(View::Spans, {
    {"a.adoc", "«P|[source]»\n----\n«P|ls»\n----\n«p|Text»\n//«c| Why»"},
    {"a.org", "*«p| Title»\n«P|#+BEGIN_SRC sh»\n«P|ls»\n«P|#+END_SRC»\n«p|Run »=«P|ls»=«p| now»"},
    {"a.typ", "«P|#set page(»\n«P|a: 1)»\n«p|Let »$«P|x»$«p| be »«P|@one» //«c| Why»"},
    {"a.tex", "«p|So »«P|\\»[ abc\ndef \\]«p| and »«P|$»$ x $$«p| hold»"},
    {"a.qmd", "«P|```{r}»\n«P|x»\n«P|```»\n«p|Text»"},
  });
}

TEST_CASE("Only some fields of a record are checked") {
  check(View::Spans, {
    {"a.bib", "@book{key, author = {A {B}\nC}, title = {«S|On {D}»},\nnote = \"«S|New»\", year = 1}"},
    {"a.pot", "msgid \"\"\n\"«s|Open»\"\nmsgstr \"\"\n\"Ouvrir\""},
    {"a.desktop", "[Desktop Entry]\nName=«s|Open»\nName[fr]=Ouvrir\nExec=run"},
    {"a.cabal", "description:«s| One»\n  «s|two»\nlibrary\n  build-depends: base"},
    {"package.json", "{\n\"devDependencies\": {\n\"left\": \"1\"\n},\n\"«S|name»\": \"«s|x»\"}"},
  });
  check(View::Declarations, {
    {"Cargo.toml", "[dependencies]\nserde = '1'\n[§package]\n§name = 'x'"},
    {"pyproject.toml", "dependencies = [\n'a[b]',\n]\n§name = 'x'"},
  });
}

TEST_CASE("PowerShell, Nix and Terraform have comments and strings") {
  check(View::Spans, {
    {"a.ps1", "<# «c|Why it is» #>\nf \"«s|C:\\»\" # «c|So»"},
    {"a.nix", "a = ''«S|ls»''; # «c|Why»"},
    {"a.tf", "a = \"«s|b»${c}\" # «c|Why»"},
  });
}

TEST_CASE("Markup, dots and sic leave no fragments") {
  check(View::Words, {
    {"a.md", "**Q**ueue *un*likely ‹rows›*‹columns› <‹b›>«Q»</«b»>ueue"},
    {"a.tex", "pro\\-gramme M\\\"obius G{\\\"o}del Erd\\H{o}s \\emph{Fir}st"},
    {"a.txt", "«a» paragrap... «Loading»... \\LICENSE"},
    {"a.txt", "«it» «says» wierd («sic»)"},
  });
}
// clang-format on

} // namespace spelld::spell::test
