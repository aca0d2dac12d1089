"""How `spelld fix --interactive` puts a rename to the user, and what an interruption leaves."""

import json
import shutil
import signal

from repository import RepositoryTest, corrected
from terminal import answer_on_terminal

HEADER = {"a.c": '#include "seperator.h"\n', "seperator.h": "int f();\n"}


def fixed(files):
    return corrected(files, seperator="separator", Lenght="Length")


class RenameTest(RepositoryTest):
    def pipe(self, *answers, paths=(), **options):
        return self.spelld("fix", "-i", *paths, input="\n".join(answers), **options)


class DoubtTest(RenameTest):
    def test_a_terminal_is_asked_and_the_default_is_no(self):
        files = {"a.js": "export const maxLenght = 1;\n", "b.json": '{"maxLenght": 2}\n'}
        self.project(files)
        shown = answer_on_terminal(self, "1", "", "s", paths=["a.js"])
        self.assertIn("'maxLenght' is public", shown)
        self.assertIn('  b.json:1: {"maxLenght": 2}\nChange it anyway? [y/N]', shown)
        self.assertEqual(self.files(), files)
        answer_on_terminal(self, "1", "y", paths=["a.js"])
        self.assertEqual(self.files(), fixed(files))

    def test_the_new_name_in_unrelated_code_is_asked_about(self):
        files = {"a.c": "int maxLenght;\n", "b.c": "static int maxLength;\n"}
        self.project(files)
        self.assertIn("already a name in b.c", answer_on_terminal(self, "1", "yes"))
        self.assertEqual(self.files(), fixed(files))

    def test_piped_answers_stay_in_step_after_a_doubt(self):
        text = 'export const maxLenght = 1;\nf("Set maxLenght now.");\nf("We {} it.");\n'
        self.project({"a.js": text.format("recieve")})
        run = self.pipe("1", "r take")
        self.assertIn("'maxLenght' is public", run.stdout)
        self.assertNotIn("[y/N]", run.stdout)
        self.assertEqual(self.files(), {"a.js": text.format("take")})

    def test_each_misspelled_part_of_a_name_takes_an_answer(self):
        self.project({"a.c": "int recieve_lenght;\n"})
        self.assertEqual(self.pipe("1", "1").returncode, 0)
        self.assertEqual(self.read("a.c"), "int receive_length;\n")

    def test_source_in_a_question_cannot_drive_the_terminal(self):
        self.project({"a.js": "export const maxLenght = '\x1b[2J';\n"})
        self.assertNotIn("\x1b", answer_on_terminal(self, "1", "n"))

    def test_typed_text_is_escaped_for_its_string(self):
        self.project({"a.py": "f('We recieve it.')\n"})
        self.pipe("r don't get")
        self.assertEqual(self.read("a.py"), "f('We don\\'t get it.')\n")


class ChosenFixTest(RenameTest):
    def test_a_heading_takes_its_links_along(self):
        files = {"a.md": "# The {} of parts\n", "b.md": "[Go](a.md#the-{}-of-parts)\n"}
        self.project({name: text.format("zorblat") for name, text in files.items()})
        self.pipe("r order", paths=["--level=strict", "a.md"])
        self.assertEqual(self.files(), {name: text.format("order") for name, text in files.items()})

    def test_a_table_stays_aligned(self):
        table = "| what        | n |\n|-------------|---|\n| {:11} | 1 |\n"
        self.project({"a.md": table.format("a seperator"), "c.py": 'f("seperator")\n'})
        self.pipe("r gap", paths=["a.md"])
        self.assertEqual(self.read("a.md"), table.format("a gap"))

    def test_nothing_is_asked_about_a_file_that_is_never_fixed(self):
        files = {"spelld.toml": "fix = false\n", "a.c": "int maxLenght;\n"}
        self.project(files)
        run = self.pipe("1")
        self.assertEqual((run.returncode, self.files()), (1, files))
        self.assertNotIn("[q] quit", run.stdout)


class FileTest(RenameTest):
    def test_a_header_is_shown_and_then_moved_by_git(self):
        self.project(HEADER)
        run = self.pipe("1", paths=["a.c", "seperator.h"])
        self.assertEqual(run.returncode, 0, run.stderr)
        self.assertIn("It also renames seperator.h.", run.stdout[: run.stdout.index("\n> ")])
        self.assertEqual(self.files(), fixed(HEADER))
        self.assertIn("R  seperator.h -> separator.h", self.git("status", "--porcelain"))

    def test_later_answers_follow_a_renamed_file(self):
        self.project({**HEADER, "seperator.h": "int maxLenght;\n"})
        self.assertEqual(self.pipe("1", "1").returncode, 0)
        self.assertEqual(self.read("separator.h"), "int maxLength;\n")

    def test_an_include_from_outside_the_project_stays(self):
        self.project({"a.c": HEADER["a.c"]})
        self.assertIn("not in the project", self.pipe("1").stdout)
        self.assertEqual(self.read("a.c"), HEADER["a.c"])

    def test_no_other_front_end_changes_a_path_alone(self):
        files = {**HEADER, "b.py": 'open("the seperator of parts.txt")\n'}
        self.project({**files, "the seperator of parts.txt": ""})
        [log] = json.loads(self.spelld("check", "--format=sarif", "a.c", "b.py").stdout)["runs"]
        self.assertEqual({"fixes" in result for result in log["results"]}, {False})
        self.spelld("fix", "--strings")
        self.assertEqual({name: self.read(name) for name in files}, files)


class InterruptionTest(RenameTest):
    def rename_until(self, command):
        """Runs `command` in the middle of a rename: after the edits, and before the move."""
        self.project(HEADER)
        git = self.home / "git"
        git.write_text(
            f'#!/bin/sh\ncase " $* " in *" mv "*) {command};; esac\nexec {shutil.which("git")} "$@"\n'
        )
        git.chmod(0o755)
        env = {**self.env, "PATH": f"{self.home}:{self.env['PATH']}"}
        return self.pipe("1", env=env, start_new_session=True)

    def test_a_signal_waits_for_the_last_step(self):
        self.assertEqual(self.rename_until("kill -TERM $PPID").returncode, -signal.SIGTERM)
        self.assertEqual(self.files(), fixed(HEADER))

    def test_ctrl_c_also_reaches_git(self):
        self.assertEqual(self.rename_until("kill -INT 0").returncode, -signal.SIGINT)
        self.assertIn(self.files(), [HEADER, fixed(HEADER)])

    def test_an_error_puts_everything_back(self):
        run = self.rename_until("echo no >&2; exit 1")
        self.assertIn("Not done: seperator.h: git mv failed: no", run.stdout)
        self.assertEqual(self.files(), HEADER)

    def assert_recovers(self, option, expected):
        self.assertEqual(self.rename_until("kill -KILL 0").returncode, -signal.SIGKILL)
        self.assertIn("warning: a change of several files was", self.spelld("check").stderr)
        self.assertEqual(self.spelld("fix", "a.c").returncode, 2)
        listed = self.spelld("recover")
        self.assertEqual(
            (listed.returncode, listed.stdout), (1, "edit a.c\nrename seperator.h to separator.h\n")
        )
        self.assertEqual(self.spelld("recover", option).returncode, 0)
        self.assertEqual(self.files(), expected)
        self.assertEqual(self.spelld("recover", option).stderr, "No change is unfinished.\n")

    def test_after_a_kill_the_next_run_can_finish(self):
        self.assert_recovers("--finish", fixed(HEADER))

    def test_after_a_kill_the_next_run_can_undo(self):
        self.assert_recovers("--undo", HEADER)
