"""`spelld fix`, unattended and interactive."""

import json
import os
import random
import resource
import subprocess

from sandbox import SPELLD, SandboxTest

WRONG = "// We recieve the data.\n"
RIGHT = "// We receive the data.\n"


class FixTest(SandboxTest):
    def test_exit_status_tells_whether_anything_is_left(self):
        path = self.write("a.c", WRONG)
        run = self.spelld("fix")
        self.assertEqual((run.returncode, run.stdout, path.read_text()), (0, "", RIGHT))
        self.assertEqual(run.stderr, "Fixed 1 finding in 1 file; 0 left.\n")
        self.assertEqual(self.spelld("fix").returncode, 0)
        self.assertEqual(self.spelld("fix", "gone.c").returncode, 2)

    def test_what_is_left_is_listed_where_it_now_stands(self):
        path = self.write("a.c", "/* It has occured. */ int maxLenght;\n")
        run = self.spelld("fix", "--format=json")
        self.assertEqual(path.read_text(), "/* It has occurred. */ int maxLenght;\n")
        self.assertEqual((run.returncode, json.loads(run.stdout)["column"]), (1, 31))

    def test_strings_are_fixed_on_request(self):
        path = self.write("a.c", 'char *s = "We recieve the data.";\n')
        self.assertEqual(self.spelld("fix").returncode, 1)
        self.assertIn("recieve", path.read_text())
        self.assertEqual(self.spelld("fix", "--strings").returncode, 0)
        self.assertEqual(path.read_text(), 'char *s = "We receive the data.";\n')

    def test_a_failed_write_leaves_the_file_and_fixes_the_rest(self):
        large = self.write("a.c", WRONG + "int x;\n" * 1000)
        small = self.write("b.c", WRONG)
        run = self.spelld(
            "fix", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
        )
        self.assertEqual(run.returncode, 2)
        self.assertIn("error: a.c: ", run.stderr)
        self.assertEqual((large.read_text(), small.read_text()), (WRONG + "int x;\n" * 1000, RIGHT))

    def test_a_file_with_several_names_is_fixed_once_and_keeps_them(self):
        path = self.write("a.c", WRONG)
        (self.root / "b.c").hardlink_to(path)
        (self.root / "c.c").symlink_to("a.c")
        run = self.spelld("fix", "a.c", "b.c", "c.c")
        self.assertEqual((run.returncode, run.stderr), (0, "Fixed 1 finding in 1 file; 0 left.\n"))
        self.assertEqual(path.read_text(), RIGHT)
        self.assertEqual([path.samefile(other) for other in self.root.iterdir()], [True] * 3)

    def samples(self):
        """Files as people save them, each with its bytes before and after the fix."""
        chance = random.Random(1)
        texts = [WRONG, "int x;\n" + WRONG.strip(), WRONG + "int x;"]
        texts += [
            "".join(chance.choices([WRONG, "int é;\n", "\n"], [1, 3, 1], k=60)) for _ in "abc"
        ]
        saved = [
            text.replace("\n", line_end).encode(encoding)
            for text in texts + [text.replace(WRONG.strip(), RIGHT.strip()) for text in texts]
            for line_end in ["\n", "\r\n", "\r"]
            for encoding in ["utf-8", "utf-8-sig", "utf-16", "latin-1"]
        ]
        pairs = zip(saved[: len(saved) // 2], saved[len(saved) // 2 :], strict=True)
        stems = ["a", "a b", 'é"\\', "a\tb\n", os.fsdecode(b"\xe9")]
        return {f"sub/{stems[n % len(stems)]}{n}.c": pair for n, pair in enumerate(pairs)}

    def assert_files(self, samples, which):
        for name, pair in samples.items():
            self.assertEqual((self.root / name).read_bytes(), pair[which], name)

    def test_every_other_byte_stays(self):
        samples = self.samples()
        for name, (before, _) in samples.items():
            self.write(name, before).chmod(0o750)
        self.assertEqual(self.spelld("fix", "--no-project", text=False).returncode, 0)
        self.assert_files(samples, 1)
        self.assertEqual({(self.root / name).stat().st_mode & 0o777 for name in samples}, {0o750})

    def test_dry_run_prints_a_patch_that_git_applies(self):
        self.git("init")
        samples = self.samples()
        for folder in [self.root, self.root / "sub"]:
            for name, (before, _) in samples.items():
                self.write(name, before)
            run = self.spelld("fix", "--dry-run", "--no-project", cwd=folder, text=False)
            self.assertEqual(run.returncode, 1)
            self.assert_files(samples, 0)
            command = ["git", "apply", "--whitespace=nowarn"]
            subprocess.run(command, cwd=folder, env=self.env, input=run.stdout, check=True)
            self.assert_files(samples, 1)

    def test_dry_run_lists_the_rest_apart_from_the_patch(self):
        self.write("a.c", WRONG + "int maxLenght;\n")
        run = self.spelld("fix", "--dry-run")
        self.assertEqual(
            run.stdout,
            f"--- a/a.c\n+++ b/a.c\n@@ -1,2 +1,2 @@\n-{WRONG}+{RIGHT} int maxLenght;\n",
        )
        self.assertIn("a.c:2:8: ", run.stderr)
        self.assertIn("Would fix 1 finding in 1 file and leave 1.", run.stderr)


class InteractiveTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.git("init")

    def answer(self, *answers, paths=(), **options):
        return self.spelld("fix", "--interactive", *paths, input="\n".join(answers), **options)

    def test_choose_type_and_skip_after_the_safe_fixes(self):
        text = '{}f("It has {}, so {} it and keep it seperate.");\n'
        path = self.write("a.c", text.format(WRONG, "occured", "retreive"))
        run = self.answer("1", "99", "what", "r take\r", "s")
        self.assertEqual(path.read_text(), text.format(RIGHT, "occurred", "take"))
        self.assertEqual((run.returncode, run.stdout.count("Not done")), (1, 2))
        self.assertEqual(self.answer("1").returncode, 0)

    def test_an_added_or_skipped_word_is_not_asked_about_again(self):
        self.write("a.c", 'f("We recieve it.", "Keep it seperate.");\n' * 2)
        run = self.answer("a", "i", "1")
        self.assertEqual(run.stdout.count("[q] quit"), 2)
        self.assertIn("recieve", (self.root / ".spelld-words.txt").read_text().split())
        self.assertEqual(self.reported_words(), ["seperate", "seperate"])

    def test_quitting_or_the_end_of_input_keeps_what_was_done(self):
        for answers in [["1", "q", "1"], ["1"]]:
            path = self.write("a.c", 'f("We recieve it.", "Keep it seperate.");\n')
            self.assertEqual(self.answer(*answers).returncode, 1)
            self.assertEqual(path.read_text(), 'f("We receive it.", "Keep it seperate.");\n')

    def test_a_rename_shows_and_changes_every_use_in_the_project(self):
        self.write("spelld.toml", "exclude = ['old']\n")
        files = {
            "a.h": 'int {0}; f("It has occured.", {0});\n',
            "b.c": "#if 0\r\nreturn {0} + maxOccurence2;\r\n#endif\r\n",
            "b.h": '#include "maxOccurence.h"\n// See https://example.org/maxOccurence\n',
            "old/c.py": 'get("\\n{0}", "émaxOccurence")\n',
        }
        for name, text in files.items():
            self.write(name, text.format("maxOccurence"))
        run = self.answer("1", "1", paths=["a.h"])
        self.assertEqual(run.returncode, 0, run.stdout)
        shown = run.stdout[: run.stdout.index("\n> ")]
        for place in ["a.h:1:5", "a.h:1:40", "b.c:2:8", "old/c.py:1:8"]:
            self.assertIn(f"  {place}: ", shown)
        for name, text in files.items():
            expected = text.format("maxOccurrence").replace("occured", "occurred")
            self.assertEqual((self.root / name).read_bytes().decode(), expected)

    def test_a_rename_to_a_keyword_or_a_name_in_use_is_refused(self):
        path = self.write("a.c", "int recieve;\n")
        self.write("b.c", "int receive; // Take it, or take none.\n")
        run = self.answer("1", "r while", "r two words", "r 2nd", "r take")
        for reason in ["already in use in b.c", "keyword", "'two words' is not", "'2nd' is not"]:
            self.assertIn(reason, run.stdout)
        self.assertEqual(path.read_text(), "int take;\n")

    def test_a_file_that_changes_during_the_question_stops_the_whole_rename(self):
        first = self.write("a.c", "int maxLenght;\n")
        second = self.write("b.c", "f(maxLenght);\n")
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        with subprocess.Popen(
            [SPELLD, "fix", "-i"], cwd=self.root, env=self.env, text=True, **pipes
        ) as process:
            next(line for line in process.stdout if "[q] quit" in line)
            second.write_text("g(maxLenght);\n")
            self.assertIn("Not done: b.c", process.communicate("1\n")[0])
        self.assertEqual(first.read_text() + second.read_text(), "int maxLenght;\ng(maxLenght);\n")

    def test_hunspell_suggests_for_a_word_with_no_near_neighbour(self):
        self.write("a.c", "// Take a fotograffy now.\n")
        self.assertEqual(self.findings("--level=strict")[0]["suggestions"], [])
        self.assertIn("[1] ", self.answer("q", paths=["--level=strict"]).stdout)
