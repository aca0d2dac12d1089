#include "spell/syntax/language.h"
#include "tests/spell/syntax/check.h"
#include "tests/support/catch.h"

#include <string>

namespace spelld::spell::test {

// clang-format off
TEST_CASE("The language comes from the id, the file name or the #! line") {
  const auto name = [](auto... arguments) { return std::string(languageOf(arguments...).name); };
  CHECK(name("a.py", "", "rust") == "rust");
  CHECK(name("a.py", "", "plaintext") == "python");
  CHECK(name("a.td", "", "text") == "tablegen");
  CHECK(name("a.f", "", "fortran") == "fortran-fixed");
  CHECK(name("x/CMakeLists.txt", "") == "cmake");
  CHECK(name("requirements-dev.txt", "") == "ini");
  CHECK(name("requirements.md", "") == "markdown");
  CHECK(name("start.S", "") == "assembly");
  CHECK(name("config.h.in", "") == "cpp");
  CHECK(name(".git/COMMIT_EDITMSG", "") == "git-commit");
  CHECK(name("run", "#!/usr/bin/env -S python3.11 -u\n") == "python");
  CHECK(name("run", "\xEF\xBB\xBF#! /bin/sh\r\n") == "shell");
  CHECK(name("a.tsx", "") == "typescript");
  CHECK(languageOf("notes.md", "").allowsUnseenFixes);
  CHECK_FALSE(languageOf("notes.txt", "").allowsUnseenFixes);
  CHECK_FALSE(languageOf("a.xyz", "", "text").allowsUnseenFixes);
  CHECK_FALSE(languageOf("a.patch", "").allowsUnseenFixes);
  CHECK(languageOf("a.css", "").commentClose == "*/");
  CHECK(languageOf("a.lua", "").commentOpen == "--");
  CHECK(languageOf("a.json", "").commentOpen.empty());
  CHECK(isKeyword(languageOf("a.sql", ""), "SELECT"));
  CHECK_FALSE(isKeyword(languageOf("a.c", ""), "While"));
}

TEST_CASE("Strings and comments are told from code") {
  check(View::Spans, {
    {"a.cpp", "\xEF\xBB\xBF/// «c|One two»\nf(\"«s|a // b»\", '\"', '//'); /* «c|three»\n * «c|four» */"},
    {"a.cpp", "auto s = u8R\"x(«s|a )\" b»\n«s|// c»)x\"; // «c|d»"},
    {"a.cpp", "int n = 1'000; // «c|it's big»"},
    {"a.cpp", "f(\"«s|unclosed»\n// «c|next»"},
    {"a.c", "f(\"«s|one \\»\n«s|// two»\");"},
    {"a.c", "// «c|we go on to the \\»\n«c|next line»\nint x;"},
    {"a.c", "#include <«S|a//b.h»> // «c|why»\n#error «s|can't do»\n#if 0\nit's old // «c|yes»\n#endif"},
    {"a.rs", "fn f<'a, 'b>(x: &'a str) { '\"' } /* «c|one /* two */ three» */ r#\"«s|a \" // b»\"#"},
    {"a.rs", "let s = \"«s|one»\n«s|// two»\"; r\"«s|\\»\"; r#type; // «c|three»"},
    {"a.go", "s := `«s|a\\»`; t := `\n«s|// b»` // «c|c»"},
    {"a.java", "var s = \"\"\"\n«s|// a \" b»\n\"\"\";"},
    {"a.js", "s = `«s|a »${f({k: `«s|b»`})}\n«s|// c»`; // «c|d»"},
    {"a.js", "x = a / b; y = /«S|[/\"]\\/*»/g; z = (a) / 2; // «c|it»"},
    {"a.jsx", "<a>«s|http://x.org/y»</a>; <b c={d} /> // «c|e»"},
    {"a.py", "def f():\n    \"\"\"«c|Does it.»\n\n    «c|More.»\"\"\"\n    x = \"\"\"«s|a»\n«s|# b»\"\"\""},
    {"a.py", "f(\n    \"\"\"«s|argument»\"\"\")\nx = \\\n    '''«s|value»'''"},
    {"a.py", "f\"«s|a {{ »{n:#x}«s| b»\" + rb'«s|\\'»' # «c|c»\nf\"{open\n# «c|d»"},
    {"a.sh", "#!«C|/bin/sh»\necho $# ${«S|#a»} a#b \\# \"$(f \"«s|a # b»\")\" # «c|c»"},
    {"a.sh", "cat <<-'END' # «c|a»\n«s|# it's»\n\tEND\nx=$((1 << n)) # «c|b»\nf <<< word\nf << end\n«s|# c»"},
    {"a.rb", "a << '«s|B»' # «c|c»\nx = <<~SQL\n  «s|# d»\nSQL\n%w[«s|# e»]; \"#{f \"«s|g»\"}\"\n=begin\n«c|h»\n=end"},
    {"a.lua", "s = [==[«s|a ]] -- b»]==] --[[ «c|c» ]] x = #t -- «c|d»"},
    {"a.cmake", "set(a [[«s|# b»]] \"«s|c»\n«s|# d»\") #[[ «c|e» ]] # «c|f»"},
    {"Makefile", "a = b\\#c # «c|d»\ndefine «S|e»\n«S|# f»\nendef"},
    {"a.el", "(defun f (x)\n  \"«c|Do it.»\"\n  (g ?\\\" ?; \"«s|a»\")) ; «c|b»\n(defvar v\n  \"«s|value»\")"},
    {"a.sql", "select '«s|it''s -- a»' -- «c|b»"},
    {"a.cs", "s = @\"«s|a\\»\" + $\"«s|b »{c}\"; // «c|d»"},
    {"a.swift", "s = \"«s|a »\\(f(\"«s|b»\"))\" + #\"«s|c \" // d»\"#"},
    {"a.kt", "s = \"${f(\"«s|// a»\")}\" // «c|b»"},
    {"a.php", "«s|# a »<?php // «c|b»\n#[Attribute]"},
    {"a.ml", "let f 'a = \"«s|(* a»\" (* «c|b (* c *) d» *)"},
    {"a.jl", "x = a' * b #= «c|c» =# # «c|d»"},
    {"a.td", "def A { code c = [{«S| // b »}]; } // «c|d»"},
    {"a.ll", "ret void ; «c|all done»"},
    {"a.s", "mov r0, #1 @ «c|one»\nnop; nop ; «C|add r1, r2»\n# «c|two»\n#define A 1"},
    {"a.f", "C     «c|Solve it»\n      X = '«s|a»\n     !«s|! b»' ! «c|c»\nc«C|all f»"},
    {"a.f90", "x = '«s|a &»\n«s|&! b»' ! «c|c»\n!«C|$omp parallel»"},
    {"a.css", "a { b: url(//c/*d); color: #fab } /* «c|e» */"},
    {"a.json", "{\"«S|key»\": \"«s|value»\"}"},
    {"a.toml", "a = '«s|b\\»' # «c|c»"},
    {"a.yaml", "«S|a»: «s|it's b#c »# «c|d»\n«S|e»:\n  - «S|f»: |\n      «s|# g»\n    «S|h»: [«s|i», '«s|# j»']"},
    {"Dockerfile", "RUN a # b\n# «c|c»"},
    {"a.html", "<p class=\"«S|a»\" title='«s|b»'>«p|c »<code>«P|d»</code>{«S|{ e »}«p|}»<!-- «c|f» -->"},
    {"a.vue", "<script>\nlet a = '«s|<p>»' // «c|b»\n</script>«p|c»"},
    {"a.xml", "<a>«s|b»<![CDATA[«S|<!-- c -->»]]></a>"},
  });
}

TEST_CASE("Here-documents end at their own tag") {
  check(View::Spans, {
    {"a.sh", "cat >out2<<A <<-'B C'\n«s|# a»\n «s|A»\nA\n«s|# b»\n\tB C\n# «c|c»"},
    {"a.sh", "cat <<! | f \\\n  g # «c|a»\n«s|# b»\n!"},
    {"a.rb", "f(<<~A, <<B)\n  «s|# a»\n  A\n  «s|B»\nB\nlist<<item # «c|b»"},
    {"a.php", "<?php f(<<<A\n  «s|AB // a»\n  A, '«s|// b»'); // «c|c» ?>«s| // d»"},
  });
}

TEST_CASE("The token before a mark tells a literal from an operator") {
  check(View::Spans, {
    {"a.rb", "a = %q|«s|# a»| + %Q(«s|b (c) »#{d}«s| # e»)\nf(/\n«S|# g»\n/x, ?\", :/, h / 2)# «c|i»"},
    {"a.js", "if (a) /«S|'»/.test(b); c = d++ / 2 + (e) /2; // «c|f»"},
    {"a.jsx", "a = <p b='«s|\\»'>\n«s|// it's »{c /* «c|d» */}<br/>\n</p>; // «c|e»"},
    {"a.tsx", "a = <T,>(b: T) => b < c; // «c|d»"},
    {"a.ts", "a = <any>b; // «c|c»"},
    {"a.hs", "f a' '\"' = a' --> b -- | «c|c»\n{-# «C|INLINE f» #-}"},
  });
}

TEST_CASE("Strings may hold quotes of their own") {
  check(View::Spans, {
    {"a.sh", "echo \"«s|${a:-\"b # c\"} `d \"#\"`»\" ${«S|e:-'}'»};# «c|f»"},
    {"a.cpp", "R\"\"\"(«s|a )\" // b»)\"\"\"; // «c|c»"},
    {"a.cmake", "#[====================[ «c|a» ]====================] f(b[[ \"«s|]] # c»\")"},
    {"a.cs", "F(\"\"\"\"«s|a \"\"\" // b»\"\"\"\", $@\"{c[\"«s|// d»\"]}\"); // «c|e»"},
    {"a.php", "<?php \"{$a[\"«s|# b»\"]}\"; # «c|c»"},
    {"a.yaml", "«S|a»: !«S|!str» |\n  «s|# b»\n«S|c»: «s|d»\n  «s|\"e»\n«S|f»: \"«s|# g»\""},
  });
}

TEST_CASE("Comments that tools read, or that hold code, are marked") {
  check(View::Spans, {
    {"a.ll", "; «C|RUN: opt %s»\n; «C|CHECK-NEXT: the value of it»\n; «C|GFX9: the value of it»"},
    {"a.ll", "; «c|Fast: the usual way»\n; «C|RUN: FileCheck --check-prefix=fast»\n; «C|fast: the usual way»"},
    {"a.c", "f(); // «C|expected-error {{use of the name}}»\n// «C|cxx98-warning@+1 {{it is new}}»"},
    {"a.c", "// «C|NOLINTNEXTLINE(some-check)»\n// «C|clang-format off»\nf(/*«C|Size=»*/1, /* «C|Depth=» */ 2);"},
    {"a.py", "x = 1  # «C|type: ignore»\n# «C|pylint: disable=some-check»\n# «C|-*- coding: utf-8 -*-»"},
    {"a.go", "//«C|go:generate tool the input»\n// «c|Use it:»\n//\n//\t«C|tool the input»\n// «c|Done.»"},
    {"a.js", "// «C|eslint-disable-next-line some-rule»\n/** «c|See »{«C|@link Name»}«c|.»\n * «C|@example»\n * «C|run the thing»\n * «c|@returns it» */"},
    {"a.c", "// «C|int total = count(a, \"the name of it\");»\n// «C|if (ready) {»\n//   «C|send(first,»\n//        «C|second);»\n// «C|}»"},
    {"a.c", "// «C|return result;»\n// «C|#include <vector>»\n// «C|x = 1; // set it to one.»"},
    {"a.py", "# «C|import module»\n# «C|for item in items:»\n#     «C|print(item)»"},
    {"a.rb", "# «C|rows.each do |row|»\n# «C|name = 1 # the first of them»"},
    {"a.sh", "# «C|make -j4 target»"},
    {"a.php", "<?php /** «C|@Route(\"/the page\",»\n *   «C|the name)»\n *\n * «C|@group the slow»\n * «c|@return the page» */"},
    {"a.go", "//«C|export the name»\n\n// «C|Output:»\n// «C|the first»\n//\n// «C|the second»"},
    {"a.cpp", "/// «c|Call »`«C|the thing»`«c| or »`«C|an»\n/// «C|other»`«c| one, »`«C|name»'«c| too.»"},
    {"a.cpp", "/// «C|\\code»\n/// «C|run the thing»\n/// «C|\\endcode»\n/// «c|Done.»"},
    {"a.rs", "/// «C|```»\n/// «C|run the thing»\n/// «C|```»\n/// «c|See »[«C|Name»]«c|.»"},
    {"a.java", "/**\n * «c|Use:»\n * «C|<pre>»\n * «C|run the thing»\n * «C|</pre>»\n * «c|Done.»\n */"},
    {"a.py", "'''«c|Use::»\n\n  «C|run the thing»\n\n«C|>>> f()»\n«C|the result of it»\n\n«c|Args:»\n    «c|x: the input»\n'''"},
  });
}

TEST_CASE("Ordinary comments are sentences") {
  check(View::Spans, {
    {"a.c", "// «c|The caller owns the buffer;»\n// «c|we only read it;»\n// «c|Calls f() twice»"},
    {"a.c", "// «c|TODO: remove this»\n// «c|NOTE: slow»\n// «c|if it fails, try again»\n// «c|return the first match»"},
    {"a.c", "// «c|f() is called by the parser (twice)»\n// «c|n = number of the items»"},
    {"a.c", "/* «c|A list:»\n * - «c|one item that»\n *   «c|goes on»\n */"},
    {"a.py", "# «c|:returns: the count»\n# «c|=== A heading»\n# «c|rows[1], and so on»\n# «c|import the rest later»"},
  });
}

TEST_CASE("Documents") {
  check(View::Spans, {
    {"a.md", "---\n«P|title: a»\n---\n# «p|Head»\n\n«P|````c»\n«P|```»\n«P|a»\n«P|````»\n«p|b»\n\n    «P|c d»"},
    {"a.md", "«p|A [b»](«P|c.md»)«p| and [d]»[«P|e»]«p| or »[«P|f»]«p|.»\n\n«P|[e]: g.md»"},
    {"a.md", "1. «p|One»\n\n    «p|two»\n\n   «P|```»\n   «P|a»\n   «P|```»\n> «P|~~~»\n> «P|b»\n> «P|~~~»"},
    {"a.md", "«P|<img alt=\"a\"»\n  «P|src=\"b\">»«p| c »`«P|d»\n\n«p|e»"},
    {"a.rst", "«p|Head»\n«p|~~~~»\n\n«P|.. code-block:: c»\n\n   «P|a b»\n\n«p|.. note::»\n\n    «p|Use »``«P|c»``«p|::»\n\n      «P|d»\n\n«P|.. _label:»"},
    {"a.md", "- «p|a »`«P|b»\n- `«P|c»`\n\n  «p|d»\n\n      «P|e»\n\n «p|f»\n\n    «P|g»"},
    {"a.md", "«P|```»\n«P|> ```»\n«P|a»\n«P|```»\n«p|[b»](«P|c(d) \"e»\n«P|f\"»)«p| g»"},
    {"a.rst", "«p|.. note::»\n\n«P|.. figure:: a»\n   «P|:class: b»\n\n|«P|c d»| [«P|e»]«p|_ f::»\n\n«P|> g»"},
    {"a.tex", "«P|\\emph»«p|{a} »«P|\\ref{b}»«p| 5\\% »«P|$»c$ %«c| d»"},
    {"COMMIT_EDITMSG", "«p|clang-tidy: Add it»\n\n«p|Why.»\n# note\nSigned-off-by: Some One\n# --- >8 ---\ntext"},
    {"a.patch", "--- a/b\n+++ b/b\n@@ -1 +1 @@\n same\n-// Was the old one\n+«p|// Is the new one»\n+«P|f(x);»"},
  });
}

TEST_CASE("Declared names are told from used ones") {
  check(View::Declarations, {
    {"a.c", "static int §size, *§next, §all[4];\nvoid §run(Type *§a, char * §b) { call(a * b, O_RDWR & mask); x.y = z->w; }"},
    {"a.c", "#define §MAX(§a, §b) other(a)\n#define §ONE other\n#ifdef OTHER\nstruct stat §info;\n#endif"},
    {"a.c", "typedef struct §tag { int §bits : 2; void (*§hook)(int); } §Name;\nenum §Kind { §A = B, §C };"},
    {"a.c", "static int\n§run(void)\n{\n§again:\n  switch (x) { case A: call(); }\n  goto again;\n}"},
    {"a.cpp", "template <class §T, typename §U> class §Box : public Base { Box(T §v) : v_(v) {} };"},
    {"a.cpp", "using §Id = ns::Id;\nusing namespace other;\nstd::map<Key, Value *> §table = ns::make(a > b);"},
    {"a.cpp", "void Box::§fill(const Item &§item) { for (auto &[§k, §v] : item) return f(k); }"},
    {"a.cpp", "void §f() { if (Node *§n = next()) use(n); for (Item &§i : all) a < b; x = a ? b : c; }"},
    {"a.cpp", "void §f() { for (; i < n && ready(i); ++i) p = new int[count]; out << a * b; }"},
    {"a.rs", "impl A for B {\n    c!(d, e);\n}"},
    {"a.ts", "interface §A {\n  §b: C<D>\n  §e(): void\n  §f?: G\n}"},
    {"a.cpp", "Map< Key , Value > §table;"},
    {"a.java", "@Override\npublic String[] §names();"},
    {"a.def", "HANDLE(§First, 1)"},
    {"a.java", "import a.b.C;\nclass §D extends E { List<F> §g; int[] §h(I §j) throws K { l(§m -> new N()); } }"},
    {"a.py", "from a import b as §c\nclass §D(E):\n    §f: int = g\n    def §h(self, §i, *§j, §k: L = m):\n        self.§n = o.p = q(r=s)"},
    {"a.py", "§a, §b = c\nfor §d, (§e, §f) in g: h(lambda §i: j)\nwith k() as §l:\n    m += [§n := 1]"},
    {"a.rs", "use a::B;\nstruct §C { pub §d: E }\nenum §F { §G(H), §I { §j: K } }\nfn §l(§m: &N) { let Some(§o) = p.q(|§r| S { t: u }); }"},
    {"a.rs", "macro_rules! §a {}\nfn §b() { for §c in d { match e { Some(§f) => g(h), } } }"},
    {"a.go", "const (\n\t§A = iota\n\t§B\n)\ntype §C struct {\n\t§d, §e F\n\tg.H\n}\nfunc (§r *C) §I(§j, §k L) (§m N) {\n\t§o, §p := q(R{s: t})\n}"},
    {"a.ts", "import { a } from 'a'\nconst { §b, c: §d } = e, §f = (§g, §h: I) => j(k)\nclass §L extends M {\n  §n = o\n  §p(§q) { this.§r = s.t }\n}"},
    {"a.js", "a({ §b: c, §d(§e) {}, f }, §g => h)\nfunction §i(§j = k) { return l ? m : n }"},
    {"a.lua", "§a = §b(§c)"},
  });
}

TEST_CASE("Names split into words") {
  check(View::Words, {
    {"a.c", "«max»«Buffer»_«len»2 «XML»«Parser» «parse»«URL»s «AND»ed «ID»s«Of» «CPU»«Id» «MAX»_«SIZE» _ZN3foo3barEv _«ZERO»"},
    {"a.c", "«enable»«UP»n«P»«Mapping» «IP»v6 «mac»«OS» «größe»«Über»"},
    {"a.txt", "«doesn't» «isn’t» «it's» «mutex»'s «CPU»'s «OR»'ed «users»' «O'Brien» «add»-«ons» _«so»_"},
    {"a.txt", "«nai\u0308ve» 日本«word»語 «слово» caf\xE9 «ok»"},
    {"a.py", "'«doesn\\'t»'"},
  });
}

TEST_CASE("What is no word is passed over") {
  check(View::Words, {
    {"a.txt", "«see» https://a.org/b?c=d www.a.net a.org/b me@a.org @some-one «now»"},
    {"a.txt", "3fa9c1e 0xFFabcdULL 12th 10ms 123e4567-e89b-12d3-a456-42661417abcd #fab «faded»"},
    {"a.txt", "dGhlIHF1aWNrIGJyb3duIGZveCBqdW1wcw== k3x9q2m7w1z8p «get»«Value»«For»«Key»«In»«Table»«Row»"},
    {"a.c", R"("«one»\n«two»\t\t«Three» \033[1m«bold» caf\u00e9 \x41 \\section")"},
    {"a.c", R"("%s %-8lld %(name)s entr%s %dth {0} {name:>8} cop{} $var ${var} 100%% «done»")"},
    {"a.c", R"("%Y-%m %‹METHODS›")"},
    {"a.c", R"("E&xit &«File» Prefere&nces «a»&nbsp;«b» caf&eacute; [Ss]tring [a-z]+ \b«word»")"},
    {"a.py", "f\"«one» entr{«ending»} {«n»}th\""},
    {"a.txt", "«file»(s) entr(y|ies) (de)«allocate» colo(u)r"},
    {"a.txt", "«we» recog-\nnize «it»"},
    {"a.c", "\"«we» recog\\\nnize «it»\""},
    {"a.c", "\"«we» «recog»\"\n\"nize «it»\""},
  });
}

TEST_CASE("Punctuation and commands mark symbols") {
  check(View::Words, {
    {"a.c", "// ‹f›() ‹a›::‹b› ‹a›.‹b› ‹a›->‹b› --‹dry›-‹run› $‹x› ‹a›/‹b›.‹c› <‹tag›> ‹k›=‹v› `‹x› ‹y›` '‹z›'"},
    {"a.c", "// «read»/«write» («aside») «one»--«two» *«bold»* «end»."},
    {"a.c", "/// \\param[in] ‹size› «of» \\p ‹x› \\brief «it» @param {‹T›} ‹y› «is»"},
    {"a.c", "/// @param [‹out›] ‹size› «of» «it»"},
    {"a.py", "# :param ‹int› ‹x›: «a» :class:`‹B›` :returns: «it»"},
  });
}
// clang-format on

} // namespace spelld::spell::test
