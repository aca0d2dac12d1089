"""Settings, word lists and directives change what `spelld check` reports."""

from sandbox import SandboxTest

SOURCE = '// We recieve it.\nconst char *maxLenght = "keep them seperate";\n'


class SettingsApplyTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.write("src/a.c", SOURCE)

    def test_each_file_silences_its_word_with_or_without_a_repository(self):
        files = {
            "spelld.toml": "words = ['recieve']",
            ".spelld.toml": "check.comments = false",
            ".spelld-words.txt": "Recieve",
            "src/spelld.toml": "ignore-patterns = ['We re']",
            ".codespellrc": "[codespell]\nignore-words-list = recieve",
            "typos.toml": "default.extend-words.recieve = 'recieve'",
            "cspell.json": '{"words": ["recieve"]}',
        }
        for in_repository in (False, True):
            if in_repository:
                self.git("init")
            for name, text in files.items():
                path = self.write(name, text)
                with self.subTest(name, in_repository=in_repository):
                    self.assertEqual(self.reported_words(), ["Lenght", "seperate"])
                    self.assertEqual(self.reported_words("src/a.c"), ["Lenght", "seperate"])
                path.unlink()

    def test_directives(self):
        self.write("src/a.c", "// spelld:ignore lenght\n// spelld:disable-next-line\n" + SOURCE)
        self.assertEqual(self.reported_words(), ["seperate"])

    def test_a_forbidden_word_is_reported_but_not_where_it_is_forbidden(self):
        self.write("spelld.toml", "forbidden-words.whitelist = 'allowlist'")
        self.write("src/a.c", "int userWhitelist;\n")
        found = [(f["path"], f["word"], f["suggestions"]) for f in self.findings()]
        self.assertEqual(found, [("src/a.c", "Whitelist", ["Allowlist"])])

    def test_the_default_baseline_applies(self):
        self.spelld("check", "--write-baseline=.spelld-baseline.txt")
        self.write("src/a.c", "// Also recieve this.\n" + SOURCE)
        self.assertEqual([(f["line"], f["word"]) for f in self.findings()], [(1, "recieve")])

    def test_a_mistake_in_a_nested_file_is_fatal(self):
        self.git("init")
        self.write("src/spelld.toml", "\nlevle = 'strict'")
        run = self.spelld("check")
        self.assertEqual((run.returncode, run.stdout), (2, ""))
        self.assertIn("src/spelld.toml:2: unknown key `levle`; did you mean `level`?", run.stderr)

    def test_what_a_peer_asks_in_vain_is_named_once(self):
        self.write("cspell.json", '{"minWordLength": 6}')
        self.write("docs/a.md", "Fine.\n")
        run = self.spelld("check", "src", "docs")
        self.assertEqual((run.returncode, run.stderr.count("minWordLength")), (1, 1))
