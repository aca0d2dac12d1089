#include "spell/syntax/certainty.h"
#include "tests/support/catch.h"

#include <initializer_list>
#include <string_view>
#include <utility>

namespace spelld::spell {
namespace {

void expectCertainty(bool expected,
                     std::initializer_list<std::pair<std::string_view, std::string_view>> files) {
  for (const auto &[name, text] : files) {
    INFO(name << ":\n" << text);
    CHECK(isLexedWithCertainty(text, languageOf(name, text)) == expected);
  }
}

} // namespace

// clang-format off
TEST_CASE("Ordinary files are lexed with certainty") {
  expectCertainty(true, {
    {"a.c", "\xEF\xBB\xBF#if 0\r\nit's old\r\n#endif\r\nchar c = '\"'; // a"},
    {"a.py", "'''Doc.'''  # a\nParser(description=__doc__)\nf'{a:#x}'"},
    {"a.jsx", "a = <p>{b.map((c) => <i key={c}>it's</i>)}</p>; d = (e + f)/2; // g"},
    {"a.rb", "puts %w[a b], /c/\nx = <<A\nA\n__END__\n\""},
    {"a.php", "<?xml ?><?php a(); ?> it's <?= $b ?>"},
    {"a.sh", "a=\"$(cat <<A\nit's\nA\n)\" # b"},
    {"a.yaml", "a: ${{ b }}\nc: '{{ d }}'\ne: |\n  {% f %}\n"},
    {"a.md", "`{{ a }}`\n\n```js\nimport b from 'b'\n```\n"},
    {"COMMIT_EDITMSG", "a"},
  });
}

TEST_CASE("A language that was not verified, or is only a guess, is never certain") {
  for (const std::string_view name : {"a.kt", "a.sql", "a.tex", "a.html", "a.txt", "README", "a.mdx", "a.m",
                                      "a.inc", "a.zsh", "a.h.in", "a.blade.php", "a.xyz"})
    expectCertainty(false, {{name, "a"}});
  expectCertainty(false, {{"run", "#!/bin/zsh\n"},
                          {"a.ts", "<?xml version=\"1.0\"?>"},
                          {"a.md", ";; A machine description\n"}});
  // An editor's id is no better than the name that it comes from.
  CHECK_FALSE(languageOf("a.mdx", "", "markdown").allowsUnseenFixes);
  CHECK_FALSE(languageOf("a.yml.j2", "", "yaml").allowsUnseenFixes);
  CHECK_FALSE(languageOf("a.txt", "", "text").allowsUnseenFixes);
  CHECK(languageOf("Untitled-1", "", "python").allowsUnseenFixes);
}

TEST_CASE("Syntax that is not modelled is a doubt") {
  expectCertainty(false, {
    {"a.c", "f(\"not closed\n"},
    {"a.c", "/* a *\\\n/ b();"},
    {"a.go", "// a\rb()"},
    {"a.js", "// a\u2028b()"},
    {"a.rs", "/* not closed"},
    {"a.java", "// a \\u000A b();"},
    {"a.js", "a = <p>{`${`${`${`${`${`${`${`${b}`}`}`}`}`}`}`}`}</p>"},
    {"a.js", "a = <p>b } c</p>"},
    {"a.ts", "a = <p>b</p>"},
    {"a.py", "f'{a\n}'"},
    {"a.rb", "a /2 + '/'"},
    {"a.rb", "f(<<A, <<B, <<C)\nA\nB\nC\n"},
    {"a.sh", "cat <<A\n A\n"},
    {"a.sh", "a=\"$(case b in c) d;; esac)\""},
    {"a.php", "<? a();"},
    {"a.hs", "a = [text|b|]"},
    {"a.yaml", "{{- if a }}\nb: c\n"},
    {"a.md", "{% highlight c %}\na\n"},
    {"a.md", "<div>\n```\na\n\nb\n```\n"},
    {"a.md", "import A from './a'\n"},
    {"a.md", "- a\n\n  ```\nb\n  ```\n"},
  });
}

TEST_CASE("A program that reads its own comments is a doubt") {
  expectCertainty(false, {
    {"a.py", "'''Usage: a'''\nparse(__doc__)"},
    {"a.py", "import ply.yacc"},
    {"a.go", "// int a;\nimport \"C\""},
    {"a.rs", "use displaydoc::Display;"},
  });
}

// clang-format on

} // namespace spelld::spell
