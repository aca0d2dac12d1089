"""For each language, whole statements that a simple lexer misreads.

`¶` becomes some text that holds the language's comment openers, and `§` an ordinary sentence. The
statements can stand in any order. `{n}` becomes a number that is new each time.
"""

C = [
    "// §",
    "/* §\n * § */",
    'const char *a = "¶"; // §',
    'const char *a = "it \\" ¶ \\\\"; /* § */',
    'const char *a = "one \\\n¶";',
    "char quote = '\"', tick = '\\'', slash = '/'; const char *a = \"¶\";",
    "int big = 1'000; const char *a = \"it's ¶\";",
    "// § \\\n§",
    '#define TEXT "¶" /* § */',
    "#if 0\nit is old // §\n#endif",
    "switch (x) { default://§\n}",
    '#error can\'t go on /* §\n"*/ ¶"',
    '/* one *\\\n/ const char *a = "*/ ¶";',
]

CPP = [*C, 'auto a = R"(¶ "\n¶)";', 'auto a = u8R"end(one )" ¶\n¶)end"; // §']

PYTHON = [
    "# §",
    'def f():\n    """§\n\n    §\n    """',
    'a = "¶"  # §',
    "a = '''\n¶\n'''",
    'f(\n    """§ ¶"""\n)',
    'a = \\\n    """§"""',
    "a = r'one \\' ¶' + b\"¶\"",
    "a = f\"{n:#x} ¶ {d['#']} {{ ¶\"",
    'a = f"{d["¶"]} ¶"',
    'a = f"""{\n    b\n} ¶\n¶"""',
    '"""§""".split()',
    "a = 'one \\\n¶'",
]

TYPESCRIPT = [
    "// §",
    "/** §\n * § */",
    "a = '¶' + \"¶\"; // §",
    "a = `¶ ${f({ b: `¶ ${c}` })}\n¶`;",
    "a = `${b /* § */} ¶`;",
    "a = /[/'\"]/.test('¶'); // §",
    "if (a) /'/.test('¶');",
    "a = (b) / 2 + '/ ¶';",
    "a = b++ / 2 + '/ ¶';",
    "a = b /c + '/ ¶';",
    "a = b[0] / 2 + `/\n¶\n`;",
    "a = b.in / 2 + '/ ¶';",
    "function f() {}\n/'/.test('¶');",
    "a = b < c && d > '¶';",
]

JSX = [
    "a = <p>\n  ¶\n</p>; // §",
    "a = <p>it's ¶ <b>and</b> ¶</p>;",
    'a = <a b="one \\" c=\'¶\n¶\' d={"¶"} />;',
    "a = <>\n  {/* § */}\n  {b.map((c) => (\n    <i\n      // §\n      d={`¶`}\n    >¶</i>\n  ))}\n  ¶\n</>;",
    "a = b ? <B /> : <B.C>¶</B.C>;",
]

TYPES = ["const f = <T,>(a: T) => '¶'; // §", "let a: Array<Map<A, B>> = f('¶');"]

RUST = [
    "// §",
    "/// §\nfn f() {}",
    "/* § /* § */ § */",
    'const A: &str = "¶\n¶"; // §',
    'const A: &str = r"one \\"; const B: &str = "¶";',
    'const A: &str = r##"one "# ¶\n¶"##;',
    'const A: &str = r####################"one " ¶"####################;',
    "fn f<'a, 'b>(a: &'a str) { g('\"', \"¶\", b'\\'', 'é', \"it's ¶\"); }",
    'fn f() { \'a: loop { g(r#type, br#"" ¶"#); } }',
]

GO = [
    "// §",
    "/* §\n§ */",
    'var a = "¶ \\" ¶" // §',
    "var a = `one \\` + `¶\n¶`",
    'var a, b = \'"\', "¶"',
    "var a, b = '`', `\n¶\n`",
]

JAVA = [
    "// §",
    "/** §\n * § */",
    'String a = "¶ \\" ¶"; // §',
    'String a = """\n  ¶ " ¶\n  \\""" ¶\n  """;',
    'char a = \'"\'; String b = "¶";',
    '// one \\u000a String a = "§";',
]

CSHARP = [
    "// §",
    "/// §\n/* § */",
    'F("¶ \\" ¶"); // §',
    'F(@"one \\", @"¶ "" ¶\n¶");',
    'F($"{a["¶"]} {{ ¶");',
    'F($@"{a["¶"]} \\"" ¶\n¶");',
    'F(""""\n  one """ ¶\n  ¶\n  """");',
    'F($"""{G("""¶""")} ¶""");',
    'F($$"""\n  { "a": {{b}} } ¶\n  """);',
    'F(\'"\', "¶");',
    "#if DEBUG\n// §\n#endif",
]

RUBY = [
    "# §",
    "=begin\n§\n=end",
    'a = "¶ #{f("¶")} ¶" # §',
    "a = 'one \\' ¶\n¶'",
    "a = %q|¶| + %Q!¶ #{f('!')} ¶! + %(one (two) ¶)",
    "a = %w<one ¶\n¶>",
    "a = /\n  one ¶\n  #{b['/']} ¶\n/x",
    "a = b.size / 2 + '/ ¶'.size",
    "a = @b %(2) + '¶'.size",
    "f(<<~ONE, <<-'T W O') # §\n  ¶\nONE\n  ¶\n  T W O",
    "a = <<ONE\n  ONE\n¶\nONE",
    "a = [?\", ?#, $', :/, '¶']",
    "a = 1#it's\nb = '¶'",
    "class <<self\n  # §\nend",
    "a = `one\n¶`",
    "b = 2\na = b /2 + '/ ¶'.size",
]

PHP = [
    "// §",
    "# §\n/** §\n * § */",
    '$a = "¶ {$b["¶"]} ¶"; // §',
    "$a = 'one \\' ¶\n¶';",
    "f(<<<ONE\n  ¶\n  ONES ¶\n  ONE, '¶\n¶');",
    "$a = <<< 'ONE'\n¶\nONE;",
    "// § ?> §\n¶\n<?php",
    "?><?xml ¶\n¶ <?php",
    "$a = 1;#it's\n$b = '¶';",
    "#[One('¶\n¶')] function f{n}() {}",
    "$a = `¶\n¶`;",
]

HASKELL = [
    "-- §",
    "-- | §\n{- § {- § -} § -}",
    'a = "¶" -- §',
    "a' = f b' '\"' \"¶\"",
    'a = b --> "one\\\n  \\¶"',
    'a = f "one\\\n  \\" "¶"',
    "{-# INLINE a\n    #-}",
    "a = [text|\n¶\n|]",
]

SHELL = [
    "# §",
    "echo \"¶\" '¶\n¶' # §",
    'echo "${a:-"¶"}" ${#b} ${c#d} $# e#f \\# "¶"',
    'echo "$(f "¶" \'¶\')" "`f "¶"`"',
    "cat >out2<<ONE # §\n¶\n ONE\n¶\nONE",
    "cat <<- 'O N E' <<\\! \n\t¶\n\tO N E\n¶\n!",
    'cat <<ONE | sed "one\n¶"\n¶\nONE',
    'a="$(cat <<ONE\n¶\nONE\n)"',
    "echo $((1 << 2)) <<< one # §",
    "echo $'one \\' ¶' $$'\\' '¶'",
    "true;#it's\necho '¶'",
    'a="$(case b in c) echo "¶";; esac)"',
    "echo ${a:-one\n¶}",
]

CMAKE = [
    "# §",
    "#[[ §\n§ ]]",
    "#[====================[ § ]] §\n]====================]",
    'set(one "¶ \\" ¶\n¶") # §',
    "set(one [=[two ]] ¶\n¶]=])",
    'set(one two[[ "]] ¶" three\\#four)',
]

YAML = [
    "# §",
    "a{n}: it's plain # §",
    "a{n}: \"¶\n  ¶\"\nb{n}: 'it''s ¶'",
    "a{n}: | # §\n  ¶\n\n  ¶",
    "a{n}: !!str >-\n  ¶",
    "a{n}:\n  - &c{n} b: |\n     ¶\n    c: 1 # §",
    "a{n}:\n  |\n ¶",
    "? |\n  ¶\n  {n}\n: |\n  ¶",
    'a{n}: one\n  "two\nb{n}: "¶"',
    'a{n}:\n  - "b": one\n    "c ¶": two',
    "a{n}: [one, \"¶\",\n  { b: '¶' }] # §",
]

TOML = [
    "# §",
    'a{n} = "¶ \\" ¶" # §',
    "a{n} = ['one \\', '¶']",
    'a{n} = """\n¶ \\""" ¶\n¶"""',
    "a{n} = '''\n¶ \\'''",
    '"¶ {n}" = 1',
]

MARKDOWN = [
    "§",
    "# §",
    "§ `§` and ``one ` §`` §",
    "§ `one\n§` §",
    "````\n```\n§\n````",
    "~~~text\n> ~~~\n§\n~~~",
    "Text:\n\n    §",
    "Title\n=====\n    §",
    "- §\n\n  §\n\n      §\n\nText.",
    "1.\n       §\n\nText.",
    "  Text.\n\n    §",
    "> §\n>\n>     §\n> - ```\n>   §\n>   ```",
    "- one ` two\n- `§` §\n\nText.",
    "[`[one]`](#two) and `§` §",
    '[§](one(two) "§\n§") §',
    "<pre>\n\n§\n</pre>",
    "§ <code><b>one</b> §</code>",
    '<script>f("§")</script>',
    '<img title="one > §"\n  class="§">',
]

RESTRUCTUREDTEXT = [
    "§",
    "§ ``§`` and :func:`§` §",
    "§::\n\n    §\n\n    §",
    "- §::\n\n      §",
    ".. code:: c\n\n   §",
    ".. note::\n   :class: §\n\n   §",
    ">>> f()\n§",
    "See `§`_ and |one more word| and [citation]_, §",
    ".. _§: target",
    "§ ``one\n§`` §",
    "Text::\n\n> §\n> §",
]

COMMIT_MESSAGE = [
    "§",
    "# §",
    "§\n# §\n§",
    "# ------------------------ >8 ------------------------\n§",
]

# The ending of the files, what they start with, the comment openers, and the statements.
LANGUAGES = {
    "c": (".c", "", ["//", "/*"], C),
    "cpp": (".cpp", "", ["//", "/*"], CPP),
    "c-dialects": (".cu", "", ["//", "/*"], CPP),
    "python": (".py", "", ["#"], PYTHON),
    "javascript": (".js", "", ["//", "/*"], TYPESCRIPT + JSX),
    "typescript": (".ts", "", ["//", "/*"], [*TYPESCRIPT, *TYPES, "a = <any>b + '¶'; // §"]),
    "tsx": (".tsx", "", ["//", "/*"], TYPESCRIPT + TYPES + JSX),
    "rust": (".rs", "", ["//", "/*"], RUST),
    "go": (".go", "package a\n", ["//", "/*"], GO),
    "java": (".java", "", ["//", "/*"], JAVA),
    "csharp": (".cs", "", ["//", "/*"], CSHARP),
    "ruby": (".rb", "", ["#"], RUBY),
    "php": (".php", "<?php\n", ["//", "/*", "#"], PHP),
    "haskell": (".hs", "module A where\n", ["--", "{-"], HASKELL),
    "shell": (".sh", "", ["#"], SHELL),
    "cmake": (".cmake", "", ["#"], CMAKE),
    "yaml": (".yaml", "first: 1\n", ["#"], YAML),
    "toml": (".toml", "", ["#"], TOML),
    "markdown": (".md", "", [], MARKDOWN),
    "restructuredtext": (".rst", "", [], RESTRUCTUREDTEXT),
    "git-commit": ("COMMIT_EDITMSG", "", [], COMMIT_MESSAGE),
}
