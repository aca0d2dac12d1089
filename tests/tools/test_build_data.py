"""The data builder, on tiny repositories made here."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

TOOL = Path(__file__).resolve().parents[2] / "tools" / "data"
sys.path.insert(0, str(TOOL))

from corrections import find_corrections
from export_text import choose_files
from file_filter import is_wanted_path, is_wanted_text
from fix_commits import Fix, fixed_files
from repository import read_manifest
from tables import read_table, write_table


class CorrectionsTest(unittest.TestCase):
    def test_finds_respelled_words(self):
        for before, after, expected in [
            ("// Recieve a frame.", "// Receive a frame.", ("recieve", "receive")),
            ("int maxLenght = 0;", "int maxLength = 0;", ("lenght", "length")),
            ("more then one item", "more than one item", ("then", "than")),
            ("runs everytime it is set", "runs every time it is set", ("everytime", "every time")),
            ("it doesnt block", "it doesn\u2019t block", ("doesnt", "doesn't")),
            ("returns a empty list", "returns an empty list", ("a", "an")),
        ]:
            with self.subTest(before):
                self.assertEqual(find_corrections(before, after), [expected])

    def test_passes_over_other_edits(self):
        for before, after in [
            ("the first item wins", "the last item wins"),
            ("return min(x, y);", "return mid(x, y);"),
            ("open the filename now", "open the fileName now"),
            ("meet at the cafe now", "meet at the caf\u00e9 now"),
            ("one small stepp for now", "several large step changes later"),
        ]:
            with self.subTest(before):
                self.assertEqual(find_corrections(before, after), [])


class FileFilterTest(unittest.TestCase):
    def test_paths(self):
        for path in ["src/main.cpp", "docs/guide.txt", "README.md", "lib/typography.rb"]:
            with self.subTest(path):
                self.assertTrue(is_wanted_path(path))
        for path in [
            "third_party/a.c",
            "src/llvm/ADT/a.h",
            "api/a.pb.go",
            "web/app.min.js",
            "docs/zh-cn/a.md",
            "README.de.md",
            "docs/spelling_wordlist.txt",
            "input/names.txt",
            "logo.png",
            "../outside.c",
        ]:
            with self.subTest(path):
                self.assertFalse(is_wanted_path(path))

    def test_text(self):
        self.assertTrue(is_wanted_text("a.md", b"A long paragraph. " * 50))
        for text in [
            b"// Made by a tool. DO NOT EDIT.\nint x;\n",
            b"// Part of the LLVM Project\nint x;\n",
            b"call(a);" * 50,
            b"12345, 67890,\n" * 50,
            "// \u65e5\u672c\u8a9e\n".encode(),
        ]:
            with self.subTest(text[:30]):
                self.assertFalse(is_wanted_text("a.c", text))


class BuildDataTest(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.clones = str(self.root / "{owner}" / "{name}")
        self.manifest = self.root / "corpus.tsv"
        self.heads = {}

    def commit(self, name, message, files):
        clone = self.root / "owner" / name
        for path, text in files.items():
            (clone / path).parent.mkdir(parents=True, exist_ok=True)
            (clone / path).write_text(text)
        git = ["git", "-C", clone, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
        environment = {**os.environ, "GIT_CONFIG_GLOBAL": str(self.root / "gitconfig")}
        for command in ["init", "-q"], ["add", "."], ["commit", "-qm", message]:
            subprocess.run([*git, *command], check=True, env=environment)
        self.heads[name] = subprocess.check_output([*git, "rev-parse", "HEAD"], text=True).strip()
        rows = [(f"owner/{name}", head, "tests") for name, head in self.heads.items()]
        write_table(self.manifest, ["repository", "commit", "field"], rows)

    def run_builder(self, with_grammar=False):
        counter = Path(os.environ["SPELLD_BUILD"]).resolve() / "tools" / "data" / "count_words"
        command = [sys.executable, "-B", TOOL / "build_data.py", "--clones", self.clones]
        command += ["--manifest", self.manifest, "--counter", counter]
        learner = counter.with_name("learn_grammar")
        command += ["--learner", learner] if with_grammar else ["--skip-grammar"]
        command += ["--work", self.root / "work", "--output", self.root / "data"]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    def build(self, table):
        result = self.run_builder()
        self.assertEqual(result.returncode, 0, result.stderr)
        return {word: rest for word, *rest in read_table(self.root / "data" / table)}

    def test_a_fix_is_placed_in_the_file_as_it_was(self):
        before = "Intro.\n\nIt holds more then one item.\nWe read it form the disk.\n"
        after = "Title.\n" + before.replace("then", "than").replace("form", "from")
        self.commit("one", "Start", {"guide.md": before})
        self.commit("one", "Fix typos", {"guide.md": after})
        [repository] = read_manifest(self.manifest, self.clones)
        [file] = fixed_files(repository)
        self.assertEqual(file.text.decode(), before)
        self.assertEqual(file.fixes, [Fix(3, "then", "than"), Fix(4, "form", "from")])

    def test_mines_only_typo_fixes_in_a_projects_own_files(self):
        for name in "one", "two":
            generated = "// Generated by a tool.\n// a grey "
            before = {"a.c": "// a grey wallrus\n", "b.c": "// a grey pelicann\n"}
            before |= {"vendor/c.c": "// a grey ostrish\n", "d.c": generated + "giraff\n"}
            self.commit(name, "Start", before)
            self.commit(name, "Rework", {"b.c": "// a grey pelican\n"})
            after = {"a.c": "// a grey walrus\n", "vendor/c.c": "// a grey ostrich\n"}
            self.commit(name, "Fix Typos", after | {"d.c": generated + "giraffe\n"})
        pairs = self.build("misspellings.tsv")
        self.assertEqual(pairs["wallrus"], ["walrus", "2"])
        self.assertFalse(pairs.keys() & {"pelicann", "ostrish", "giraff"})

    def test_counts_words(self):
        code = "// It's a Walrus.\nint walrusCount, otterA, otterB, otterC, otterD, otterE;\n"
        prose = "It's the walrus's turn, and the otter's. " + "A walrus swims. " * 15
        self.commit("one", "Start", {"a.c": code, "b.md": "A walrus.\n", "vendor/c.md": prose})
        self.commit("two", "Start", {"a.md": prose, "b.c": "int walrus;\n"})
        words = self.build("words.tsv")
        # Text uses: 2 in one repository and 16 in the other, which are damped to 2 and 8.
        self.assertEqual(words["walrus"], ["2", "1", "10", "2", "10"])
        self.assertEqual(words["otter"], ["2", "0", "1", "3", "0"])
        self.assertIn("it's", words)
        self.assertNotIn("swims", words)

    def test_counts_pairs_and_articles_that_several_repositories_use(self):
        copied = "This long notice is the same in each of the projects that carry it.\n"
        for name in "one", "two", "three", "four":
            prose = f"The grey walrus meets an otter at {name}.\n" * 9 + "\n" + copied
            habit = "The sleek otter swims. " * 20 if name == "one" else ""
            self.commit(name, "Start", {"a.md": prose, "b.md": habit, "c.c": "int odd, pair;\n"})
        result = self.run_builder(with_grammar=True)
        self.assertEqual(result.returncode, 0, result.stderr)
        pairs = {word: rest for word, *rest in read_table(self.root / "data" / "word_pairs.tsv")}
        self.assertEqual(pairs["grey"], ["4", "4", "walrus 4"])
        self.assertFalse(pairs.keys() & {"notice", "sleek", "odd"})
        self.assertEqual(read_table(self.root / "data" / "articles.tsv"), [["otter", "0", "4"]])
        model = {row: rest for row, *rest in read_table(self.root / "data" / "context_model.tsv")}
        self.assertEqual([len(vector.split()) for vector in model["walrus"]], [32, 32])

    def test_a_new_commit_replaces_the_exported_text(self):
        self.commit("one", "Start", {"a.md": "walrus " * 5, "b.md": "walrus"})
        self.assertIn("walrus", self.build("words.tsv"))
        self.commit("one", "Change", {"a.md": "otter " * 5, "b.md": "otter"})
        self.assertEqual(list(self.build("words.tsv")), ["otter"])

    def test_a_large_repository_is_sampled_from_all_folders(self):
        files = {f"{folder}/{n}.md": f"{folder}{n:9}" for folder in "ab" for n in range(20)}
        self.commit("one", "Start", files)
        [repository] = read_manifest(self.manifest, self.clones)
        chosen = choose_files(repository, budget=100)
        self.assertEqual(len(chosen), 10)
        self.assertEqual({path[0] for path in chosen}, {"a", "b"})

    def test_names_a_missing_clone(self):
        write_table(self.manifest, ["repository", "commit", "field"], [("owner/gone", "0", "x")])
        result = self.run_builder()
        self.assertNotEqual(result.returncode, 0)
        self.assertIn("no clone of owner/gone", result.stderr)
