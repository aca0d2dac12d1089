"""`spelld migrate` writes settings under which the same things are reported."""

import tomllib

from sandbox import SandboxTest

TEXT = """// We recieve it, Recieve it and seperate it.
// It occured in the colour of the whitelist.
// TICKET-lenght is definately here.
// See the adress, or send e-mail to Github.
int maxLenght, oldName, minLenght;
"""
FILES = [
    "a.c",
    "a.md",
    "a.py",
    "docs/a.c",
    "docs/deep/a.md",
    "src/a.c",
    "src/docs/a.md",
    "src/legacy/a.c",
    "src/legacy/deep/b.py",
]


class MigrateTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.git("init")
        for name in FILES:
            self.write(name, TEXT.replace("//", "#") if name.endswith(".py") else TEXT)

    def migrate(self, old_files):
        """Migrates, deletes the old files, and checks that the findings are the same."""
        unconfigured = self.findings()
        for name, text in old_files.items():
            self.write(name, text)
        before = self.findings()
        self.assertNotEqual(before, unconfigured)
        run = self.spelld("migrate")
        self.assertEqual(run.returncode, 0, run.stderr)
        self.assertEqual(self.findings(), before)
        for name, text in old_files.items():
            self.assertEqual(self.read(name), text)
            self.assertIn(name, run.stderr)
            (self.root / name).unlink()
        self.assertEqual(self.findings(), before)
        return run.stderr

    def test_codespell(self):
        self.migrate(
            {
                ".codespellrc": "[codespell]\nskip = ./docs/*.md,*/legacy/*,*.py\n"
                "ignore-words-list = Recieve,seperate\nignore-words = words.txt\n"
                "ignore-regex = TICKET-[^ ']+\ndictionary = fixes.txt\nexclude-file = lines.txt\n",
                "words.txt": "occured\n",
                "fixes.txt": 'whitelist->allowlist, say "what" it does\ncolour->color\n',
                "lines.txt": "// See the adress, or send e-mail to Github.\n",
            }
        )

    def test_typos(self):
        self.migrate(
            {
                "_typos.toml": """
[files]
extend-exclude = ["docs/*", "!docs/a.c"]
[default]
locale = "en-us"
extend-ignore-identifiers-re = ["^min"]
extend-ignore-words-re = ["^defin"]
extend-words = { recieve = "recieve", whitelist = "", Github = "GitHub" }
extend-identifiers = { maxLenght = "maxLenght", oldName = "newName" }
[type.py]
check-file = false
[type.md.extend-words]
seperate = "seperate"
colour = "hue"
"""
            }
        )

    def test_cspell_in_several_folders(self):
        self.migrate(
            {
                "cspell.json": """{
"words": ["recieve"], "flagWords": ["e-mail->email", "seperate"], "ignoreWords": ["seperate"],
"ignorePaths": ["docs/deep", "*.py"], "ignoreRegExpList": ["/ticket-\\\\w+/i"],
"overrides": [{"filename": "src/**", "enabled": false},
              {"filename": "**/legacy/**", "enabled": true, "words": ["occured"]}]}""",
                "docs/cspell.yaml": "words:\n  - adress\n",
            }
        )
        self.assertEqual(tomllib.loads(self.read("docs/spelld.toml")), {"words": ["adress"]})

    def test_existing_settings_stay_and_still_win(self):
        own = "# Ours.\nforbidden-words = ['recieve']\n"
        self.write("spelld.toml", own)
        self.migrate({"cspell.json": '{"words": ["recieve", "seperate"]}'})
        self.assertEqual(self.read("spelld.toml"), own)

    def test_the_word_list_still_wins(self):
        self.write(".spelld-words.txt", "colour\n")
        self.migrate({"cspell.json": '{"flagWords": ["colour", "whitelist"]}'})

    def test_a_folder_that_excludes_all_of_itself_but_no_vendored_one(self):
        self.write("third_party/x/cspell.json", '{"words": ["recieve"]}')
        self.migrate({"docs/cspell.json": '{"ignorePaths": ["**"]}'})
        self.assertEqual(list(self.root.rglob("spelld.toml")), [self.root / "docs/spelld.toml"])

    def test_lists_what_it_cannot_carry_over(self):
        self.write("cspell.json", '{"minWordLength": 9, "ignorePaths": ["src/!(a).c", "b"]}')
        said = self.spelld("migrate").stderr
        self.assertRegex(said, "cspell.json.*not carried over: `minWordLength`")
        self.assertRegex(said, r"cspell.json.*not carried over: .*src/!\(a\)\.c")

    def test_a_shared_file_is_not_to_be_deleted(self):
        self.write("pyproject.toml", "[tool.codespell]\nignore-words-list = 'recieve'\n")
        self.assertIn("checker's settings in pyproject.toml", self.spelld("migrate").stderr)

    def test_dry_run_and_a_second_run_write_nothing(self):
        self.assertIn("Nothing to migrate", self.spelld("migrate").stderr)
        self.write("cspell.json", '{"words": ["recieve"]}')
        printed = self.spelld("migrate", "--dry-run").stdout
        self.assertEqual(tomllib.loads(printed), {"words": ["recieve"]})
        self.assertEqual(list(self.root.glob("*spelld.toml")), [])
        self.spelld("migrate")
        edited = self.read("spelld.toml") + "level = 'strict'\n"
        path = self.write("spelld.toml", edited)
        self.assertEqual(self.spelld("migrate").returncode, 0)
        self.assertEqual(list(self.root.glob("*spelld.toml")), [path])
        self.assertEqual(self.read("spelld.toml"), edited)

    def test_writes_nothing_where_it_would_lose_settings(self):
        self.write("cspell.json", '{"words": ["recieve"]}')
        for text in ["words = ['ours']\n", "level = \n"]:
            self.write(".spelld.toml", text)
            self.assertEqual(self.spelld("migrate").returncode, 2)
            self.assertEqual(self.read(".spelld.toml"), text)
            self.assertFalse((self.root / "spelld.toml").exists())
