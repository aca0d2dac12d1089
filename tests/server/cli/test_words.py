"""`spelld words` and `spelld explain`."""

from sandbox import SandboxTest


class WordsTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.write("src/a.c", "// We recieve the data.\nint maxLenght;\n")

    def test_add_goes_to_the_root_of_the_project(self):
        self.git("init")
        for said in ["Added 2 words to ../.spelld-words.txt", "Already in"]:
            run = self.spelld("words", "add", "recieve", "lenght", cwd=self.root / "src")
            self.assertEqual(run.returncode, 0)
            self.assertIn(said, run.stderr)
        self.assertEqual(self.reported_words(), [])

    def test_add_without_a_repository(self):
        self.spelld("words", "add", "recieve")
        self.assertEqual(self.reported_words(), ["Lenght"])
        self.assertEqual(self.reported_words("src/a.c"), ["Lenght"])

    def test_add_for_the_user(self):
        self.assertEqual(self.spelld("words", "add", "--user", "recieve").returncode, 0)
        self.assertFalse((self.root / ".spelld-words.txt").exists())
        self.assertEqual(self.reported_words(), ["Lenght"])

    def test_add_refuses_what_is_no_word(self):
        self.assertEqual(self.spelld("words", "add", "two\nlines").returncode, 2)

    def test_prune_keeps_what_the_whole_project_needs(self):
        self.git("init")
        listed = "# Ours\r\nRecieve\r\nseperate\r\nmaxLenght\r\ndata\r\n"
        path = self.write(".spelld-words.txt", listed)
        (self.root / "docs").mkdir()
        run = self.spelld("words", "prune", "--dry-run")
        self.assertEqual((run.returncode, run.stdout), (1, "seperate\ndata\n"))
        self.assertEqual(path.read_bytes().decode(), listed)
        run = self.spelld("words", "prune", cwd=self.root / "docs")
        self.assertEqual((run.returncode, run.stdout), (0, "seperate\ndata\n"))
        self.assertEqual(path.read_bytes(), b"# Ours\r\nRecieve\r\nmaxLenght\r\n")
        self.assertEqual(self.reported_words(), [])

    def test_prune_keeps_what_only_your_own_list_covers_too(self):
        self.git("init")
        path = self.write(".spelld-words.txt", "recieve\n")
        self.spelld("words", "add", "--user", "recieve")
        self.assertEqual(self.spelld("words", "prune").returncode, 0)
        self.assertEqual(path.read_text(), "recieve\n")

    def test_prune_removes_nothing_after_an_error(self):
        path = self.write(".spelld-words.txt", "recieve\n")
        self.write("spelld.toml", "level = \n")
        self.assertEqual(self.spelld("words", "prune").returncode, 2)
        self.assertEqual(path.read_text(), "recieve\n")

    def test_prune_removes_nothing_in_a_sparse_checkout(self):
        self.git("init")
        path = self.write(".spelld-words.txt", "recieve\n")
        self.git("add", "-A")
        self.git("commit", "-m", "first")
        self.git("sparse-checkout", "set", "docs")
        run = self.spelld("words", "prune")
        self.assertEqual((run.returncode, path.read_text()), (2, "recieve\n"))
        self.assertIn("sparse checkout", run.stderr)

    def test_prune_lists_idle_directives_and_changes_no_source(self):
        text = (
            "// spelld:ignore recieve, seperate -- old names\r\n"
            "// We recieve it.\r\n"
            "// It occured here. spelld:disable-line\r\n"
            "// spelld:disable-next-line\r\n"
            "// All is well. cspell:disable-line\r\n"
            "// spelld:disable\r\n// All is well.\r\n// spelld:enable\r\n"
            "// spelld:disable\r\n// It is definately wrong.\r\n"
        )
        self.write("a.c", text)
        self.write("b.c", "int x; // spelld:disable-line\n")
        listed = [
            "a.c:1:4: 'spelld:ignore seperate' silences nothing",
            "a.c:4:4: 'spelld:disable-next-line' silences nothing",
            "a.c:6:4: 'spelld:disable' silences nothing",
            "b.c:1:11: 'spelld:disable-line' silences nothing",
        ]
        run = self.spelld("words", "prune", "--dry-run")
        self.assertEqual((run.returncode, run.stdout.splitlines()), (1, listed))
        self.write(".spelld-words.txt", "occured\n")
        run = self.spelld("words", "prune")
        self.assertEqual((run.returncode, run.stdout.splitlines()), (0, ["occured", *listed]))
        self.assertEqual(self.read("a.c"), text)

    def test_explain_uses_the_project_of_the_path(self):
        self.git("init")
        self.write(".spelld-words.txt", "recieve\n")
        outside = self.spelld("explain", "recieve", cwd=self.home)
        self.assertEqual(outside.returncode, 0)
        self.assertIn("receive", outside.stdout)
        inside = self.spelld("explain", "recieve", self.root / "src/a.c", cwd=self.home)
        self.assertNotEqual(inside.stdout, outside.stdout)
        self.assertEqual(inside.stdout, self.spelld("explain", "recieve").stdout)
        self.assertEqual(self.spelld("explain", "recieve", "gone.c").returncode, 2)
