from lsp_client import ServerTest, capabilities

TYPO = "// 😀 We recieve the message.\n"
FIXED = "// 😀 We receive the message.\n"


class ReplacementTest(ServerTest):
    def test_the_best_fix_is_first_and_preferred_wherever_the_cursor_touches(self):
        document = self.start().open_text(TYPO)
        start = TYPO.index("recieve")
        for offset in [start, start + 3, start + 7]:
            actions = document.actions(offset)
            self.assertEqual(actions[0]["title"], "Change to 'receive'")
            self.assertEqual([a for a in actions if a.get("isPreferred")], actions[:1])
            self.assertEqual(actions[0]["diagnostics"], document.diagnostics())
        self.assertEqual(document.actions(start - 2), [])
        self.assertEqual(document.actions(start, only=["refactor"]), [])
        document.fix("recieve", "Change to")
        self.assertEqual((document.text, document.words()), (FIXED, []))

    def test_every_occurrence_keeps_its_case_and_names_are_left(self):
        text = "// Recieve it, then recieve more with recieveAll.\nint recieveAll();\n"
        document = self.start().open_text(text)
        document.fix("Recieve", "Change all 2")
        self.assertEqual(document.text, text.replace("ecieve ", "eceive "))

    def test_fix_all_applies_only_safe_fixes(self):
        rest = 'const char *s = "we seperate them";\nint maxLenght;\n// RUN: tool occured\n'
        client = self.start()
        for kind in ["source", "source.fixAll", "source.fixAll.spelld"]:
            document = client.open_text(TYPO + rest)
            client.await_index()
            [action] = document.actions(0, only=[kind])
            self.assertEqual(action["kind"], "source.fixAll.spelld")
            client.perform(action)
            self.assertEqual(document.text, FIXED + rest)
            self.assertEqual(document.actions(0, only=[kind]), [])
        document = client.open_text(TYPO + rest)
        self.assertEqual(client.execute("spelld.fixAll", {"uri": document.uri}), 1)
        self.assertEqual(document.text, FIXED + rest)

    def test_plain_clients_get_working_fixes(self):
        for declared in [{}, {"workspace": {"applyEdit": True}}]:
            document = self.start(declared).open_text(TYPO + "int maxLenght;")
            self.assertEqual("edit" in document.action("recieve", "Change to"), not declared)
            document.fix("recieve", "Change to")
            document.fix("Lenght", "Rename")
            self.assertEqual(document.text, FIXED + "int maxLength;")

    def test_hunspell_suggests_for_another_language(self):
        self.write("tiny.aff", "SET UTF-8\nTRY aeiouszw\n")
        self.write("tiny.dic", "1\nwszystkiego\n")
        self.write("spelld.toml", 'languages = ["en", "./tiny.dic"]\nlevel = "strict"\n')
        document = self.start().open(self.write("a.md", "We wish you wszystkeigo today.\n"))
        self.assertIn("Change to 'wszystkiego'", document.titles("wszystkeigo"))


class ExceptionTest(ServerTest):
    def test_added_words_take_effect_in_all_open_files(self):
        client = self.start()
        text = "// We recieve a seperate message.\n"
        first, second = (client.open(self.write(name, text)) for name in ["a.cpp", "b.cpp"])
        first.fix("recieve", "Add 'recieve' to the project")
        self.assertEqual((first.words(), second.words()), (["seperate"], ["seperate"]))
        self.assertIn("recieve\n", self.read(".spelld-words.txt"))
        first.fix("seperate", "Add 'seperate' to your")
        self.assertEqual((first.words(), second.words()), ([], []))
        [words] = (self.home / ".config/spelld").glob("*.txt")
        self.assertIn("seperate\n", words.read_text())

    def test_a_command_suffix_applies_to_every_command(self):
        client = self.start(capabilities(experimental={"spelld": {"commandSuffix": ".x"}}))
        commands = client.info["capabilities"]["executeCommandProvider"]["commands"]
        self.assertTrue(all(command.endswith(".x") for command in commands))
        document = client.open_text(TYPO)
        self.assertIn(document.action("recieve", "Add")["command"]["command"], commands)
        document.fix("recieve", "Add")
        self.assertEqual(document.words(), [])

    def test_directives_are_written_in_the_language_of_the_file(self):
        client = self.start()
        for language, title, before, after in [
            (
                "cpp",
                "Disable",
                "{\r\n  // we recieve it\r\n",
                "{\r\n  // spelld:disable-next-line\r\n  // we recieve it\r\n",
            ),
            (
                "python",
                "Disable",
                "# we recieve it\n",
                "# spelld:disable-next-line\n# we recieve it\n",
            ),
            (
                "markdown",
                "Disable",
                "We recieve it.\n",
                "We recieve it. <!-- spelld:disable-line -->\n",
            ),
            (
                "markdown",
                "Ignore",
                "We recieve it.\n",
                "We recieve it.\n<!-- spelld:ignore recieve -->\n",
            ),
            ("rst", "Ignore", "We recieve it.\n", "We recieve it.\n\n.. spelld:ignore recieve\n"),
            ("lua", "Ignore", "-- we recieve it", "-- we recieve it\n-- spelld:ignore recieve\n"),
            (
                "css",
                "Ignore",
                "/* we recieve it */\n",
                "/* we recieve it */\n/* spelld:ignore recieve */\n",
            ),
        ]:
            with self.subTest(language=language):
                document = client.open_text(before, language)
                document.fix("recieve", title)
                self.assertEqual((document.text, document.words()), (after, []))

    def test_no_directive_goes_where_it_would_change_the_program(self):
        client = self.start()
        for language, text in [
            ("cpp", 'auto s = R"(\nwe recieve it\n)";\n'),
            ("cpp", "#define A \\\n  1 /* we recieve it */\n"),
            ("javascript", "let s = `\nwe recieve it\n`;\n"),
            ("rst", "One paragraph, in which\nwe recieve it.\n"),
            ("json", '{"a": "we recieve it"}\n'),
            ("python", 'def f():\n    """Reads.\n\n    We recieve it.\n    """\n'),
            ("python", "'''Reads, and\nwe recieve it.'''\n"),
            ("python", 'text = """\nwe recieve it\n"""\n'),
            ("python", "# We recieve it.\n# coding: latin-1\n"),
            ("elisp", '(defun f ()\n  "Read.\nWe recieve it."\n  1)\n'),
            ("elisp", ";;; a.el --- We recieve it  -*- lexical-binding: t -*-\n"),
            ("jsx", 'let a = <p>\n  <b title="we recieve it" />\n  <i>Go</i>\n</p>;\n'),
            ("tsx", 'let a = <>\n  {"we recieve it"}\n  <br/>\n</>;\n'),
            ("jsx", 'let a = <p>\n  Hello, <p title="we recieve it"/>\n</p>;\n'),
            ("html", "<textarea>\nWe recieve it.\n</textarea>\n"),
            ("yaml", "a: It comes and\n  we recieve it\n"),
            ("yaml", "a: |\n  Note: we recieve it\n"),
            ("sh", "cat <<END\nwe recieve it\nEND\n"),
            ("perl", "my @a = qw(\n  # we recieve it\n);\n"),
            ("cpp", "// NOLINTNEXTLINE\nint a; // We recieve it.\n"),
        ]:
            with self.subTest(text):
                titles = client.open_text(text, language).titles("recieve")
                self.assertIn("Change to 'receive'", titles)
                self.assertNotIn("Disable spelld for this line", titles)
        for language, text in [
            ("python", '"""We recieve it.\n'),
            ("perl", "# We recieve it.\n__DATA__\none\n"),
        ]:
            titles = client.open_text(text, language).titles("recieve")
            self.assertIn("Change to 'receive'", titles)
            self.assertNotIn("Ignore 'recieve' in this file", titles)

    def test_a_directive_goes_where_it_is_safe_beside_such_places(self):
        client = self.start()
        for language, text in [
            ("python", 'def f():\n|    # spelld:disable-next-line\n|    """We recieve it."""\n'),
            ("cpp", "/* One.\n| // spelld:disable-next-line\n| We recieve it. */\n"),
            ("jsx", "|// spelld:disable-next-line\n|// We recieve it.\nlet a = <p>a<br/></p>;\n"),
            ("yaml", "a:\n|  # spelld:disable-next-line\n|  b: we recieve it\n"),
            ("make", "a:\n|# spelld:disable-next-line\n|\techo 'we recieve it'\n"),
            ("xml", "<a>\nWe recieve it.|<!-- spelld:disable-line -->|\n</a>\n"),
        ]:
            with self.subTest(text):
                before, added, after = text.split("|")
                document = client.open_text(before + after, language)
                document.fix("recieve", "Disable")
                self.assertEqual((document.text, document.words()), (before + added + after, []))
