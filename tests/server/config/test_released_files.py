"""The settings, word list and baseline of release 0.1.0 keep their whole meaning.

That release read release-0.1.0/settings.toml, which has every key, and wrote the word list and the
baseline beside it. Never edit or regenerate those files: users have ones like them.
"""

from pathlib import Path

from lsp_client import ServerTest

RELEASED = Path(__file__).parent / "release-0.1.0"
# The name of each released file in a project. Under those names they would apply to our own tests.
NAMES = {
    "settings.toml": "spelld.toml",
    "words.txt": ".spelld-words.txt",
    "baseline.txt": "known.txt",
}
# What the release found in these files is in the baseline.
KNOWN = {
    "old/#1 100%.md": "We keep teh file in the the folder.\nThis is a seperate café.\n",
    "old/été.c": "// It holds teh size, and then teh name.\r\nint bufferLenght;\r\n",
}
LISTED = "The mesage has occured, and is definately done.\n"


class ReleasedFilesTest(ServerTest):
    def setUp(self):
        super().setUp()
        for released, name in NAMES.items():
            self.write(name, (RELEASED / released).read_bytes())
        self.write("more-words.txt", "untill\n")
        self.write("extra.aff", "SET UTF-8\n")
        self.write("extra.dic", "1\nbecuase\n")

    def test_they_open_without_a_message(self):
        run = self.spelld("check", "--quiet", self.write("a.md", "Plain text.\n"))
        self.assertEqual((run.returncode, run.stdout, run.stderr), (0, "", ""))

    def test_each_setting_takes_effect(self):
        self.write("_typos.toml", "[default.extend-words]\nteh = 'teh'\n")
        for name, text, words in [
            ("english.md", "The colour is red.", ["colour"]),
            ("dictionary.c", "// It stops becuase it must.", []),
            ("names.c", "int stopsBecuase;", ["Becuase"]),
            ("words.md", "We recieve it untill noon.", []),
            ("pattern.md", "See TICKET-teh now.", []),
            ("a.old", "We keep teh file.", []),
            ("kept.old", "We keep teh file.", ["teh"]),
            ("banned.md", "The master is simply a whitelist.", ["master", "simply", "whitelist"]),
            ("strings.c", 'puts("We keep teh file.");', []),
            ("rules.md", "It is a apple in the the box.", ["the the"]),
            ("lenient.md", "It is a zorblax.", []),
            ("strict/a.md", "It is a quuxifier.", ["quuxifier"]),
        ]:
            with self.subTest(name):
                path = self.write(name, text + "\n")
                self.assertEqual(self.reported_words("--force-exclude", path), words)
                path.unlink()

    def test_the_severity_reaches_the_editor(self):
        document = self.start().open(self.write("a.md", "We keep teh file.\n"))
        self.assertEqual([found["severity"] for found in document.diagnostics()], [2])

    def test_each_listed_word_is_accepted(self):
        self.write("a.md", LISTED)
        self.assertEqual(self.reported_words("a.md"), [])
        (self.root / ".spelld-words.txt").unlink()
        self.assertEqual(self.reported_words("a.md"), ["mesage", "occured", "definately"])

    def test_each_entry_of_the_baseline_hides_its_finding(self):
        for name, text in KNOWN.items():
            self.write(name, text)
        entries = [line for line in self.read("known.txt").splitlines() if "\t" in line]
        self.assertEqual(len(self.findings("--no-baseline", "old")), len(entries))
        self.assertEqual(self.findings("old"), [])

    def test_the_baseline_still_knows_its_lines(self):
        name = "old/#1 100%.md"
        self.write(name, "Here teh word is new.\n" + KNOWN[name])
        self.assertEqual([finding["line"] for finding in self.findings(name)], [1])
