#include "spell/syntax/escaping.h"
#include "spell/syntax/lexer.h"
#include "tests/support/catch.h"

#include <string>
#include <vector>

namespace spelld::spell {
namespace {

/// How `replacement` is written in place of the `WORD` of `text`.
std::string escaped(std::string_view file, std::string_view text,
                    std::string_view replacement = "doesn't") {
  return escapeForString(replacement, text, text.find("WORD"), languageOf(file, text))
      .value_or("(nothing)");
}

} // namespace

TEST_CASE("A quote is escaped as its string demands") {
  CHECK(escaped("a.py", "x = 'it WORD'") == "doesn\\'t");
  CHECK(escaped("a.py", "\xEF\xBB\xBFx = '''\r\n'''; y = f'{a} WORD'\r\n") == "doesn\\'t");
  CHECK(escaped("a.js", "`${f('WORD')}`") == "doesn\\'t");
  CHECK(escaped("a.rb", "x = 'WORD'") == "doesn\\'t");
  CHECK(escaped("a.php", "<?php $x = 'WORD';") == "doesn\\'t");
  CHECK(escaped("a.yaml", "a: 'one\n  WORD'") == "doesn''t");
  CHECK(escaped("a.sql", "select 'WORD'") == "doesn''t");
  CHECK(escaped("a.sh", "echo 'it WORD'") == "doesn'\\''t");
  CHECK(escaped("a.sh", "echo $'it WORD'") == "doesn\\'t");
  CHECK(escaped("a.xml", "<a b='WORD'/>") == "doesn&apos;t");
  CHECK(escaped("a.xml", "<a>WORD</a>", "R&D") == "R&amp;D");
  CHECK(escaped("a.html", "<script>f('WORD')</script>") == "doesn\\'t");
  CHECK(escaped("a.jsx", "a = <b c='WORD'/>") == "doesn&apos;t");
}

TEST_CASE("A quote that ends nothing is left as it is") {
  CHECK(escaped("a.py", "x = \"it WORD\"") == "doesn't");
  CHECK(escaped("a.py", "x = r'''it WORD'''") == "doesn't");
  CHECK(escaped("a.py", "x = 'a' # WORD") == "doesn't");
  CHECK(escaped("a.yaml", "a: it WORD") == "doesn't");
  CHECK(escaped("a.sh", "cat <<END\nWORD\nEND\n") == "doesn't");
  CHECK(escaped("a.xml", "<a b=\"WORD\"/>") == "doesn't");
  CHECK(escaped("a.md", "'WORD'") == "doesn't");
}

TEST_CASE("Some strings cannot hold a replacement") {
  CHECK(escaped("a.py", "x = r'it WORD'") == "(nothing)");
  CHECK(escaped("a.toml", "x = 'it WORD'") == "(nothing)");
  CHECK(escaped("a.py", "x = f'WORD'", "a{b") == "(nothing)");
  CHECK(escaped("a.py", "x = r'it WORD'", "a lot") == "a lot");
}

TEST_CASE("Escaping can start from a known state") {
  const std::string_view text = "a: 'one\n  WORD'\n";
  const Language &yaml = languageOf("a.yaml", text);
  LexerState state;
  std::vector<Span> spans;
  const uint32_t second = lexLine(yaml, text, 0, state, spans).next;
  CHECK(escapeForString("it's", text, text.find("WORD"), yaml, second, state) == "it''s");
}

} // namespace spelld::spell
