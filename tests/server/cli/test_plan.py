"""`spelld plan`, and `spelld fix --plan`."""

import subprocess
from typing import ClassVar

from repository import RepositoryTest, corrected

MIXED = {
    "a.c": "// It has occured.\n// We recieve it.\n// Recieve the data.\n"
    'f("Keep it seperate.");\nstatic int maxLenght;\n',
    "b.md": 'We recieve the data.\n\nShe wrote "it is definately so" once.\n',
    "include/c.h": "// Gives the treshold of it.\nint getTreshold();\n",
}


def decisions(plan):
    return [line for line in plan.splitlines() if line and not line.startswith("#")]


class PlanTest(RepositoryTest):
    def plan(self, *arguments, **options):
        run = self.spelld("plan", *arguments, **options)
        self.assertEqual(run.returncode, 0, run.stderr)
        return run.stdout

    def apply(self, plan, *arguments, **options):
        return self.spelld("fix", "--plan=-", *arguments, input=plan, **options)


class ProposalTest(PlanTest):
    def test_text_is_proposed_as_a_fix_and_what_needs_thought_is_set_apart(self):
        self.project(MIXED)
        plan = self.plan()
        sections = {
            section.split(" ====")[0].split(".")[0]: decisions(section.split("\n", 1)[1])
            for section in plan.split("# ==== ")[1:]
        }
        expected = {
            "Comments and prose": ["fix recieve -> receive", "fix occured -> occurred"],
            "Comments and prose that need a look": ["skip definately"],
            "Strings": ["skip seperate"],
            "Names": ["skip Lenght"],
            "Public names": ["skip treshold"],
        }
        self.assertEqual(list(sections.items()), list(expected.items()))
        self.assertIn("(2 in comments, 1 in prose)\n#   a.c:2:7: // We recieve it.\n", plan)
        self.assertEqual(self.files(), MIXED)

    def test_the_plan_as_it_is_printed_changes_only_text(self):
        self.project(MIXED)
        run = self.apply(self.plan())
        self.assertEqual(self.files(), corrected(MIXED, ecieve="eceive", occured="occurred"))
        self.assertEqual(
            (run.returncode, run.stderr), (1, "Fixed 4 findings in 2 files; 5 left.\n")
        )

    def test_changing_each_skip_to_fix_clears_the_project(self):
        self.project(MIXED)
        run = self.apply(self.plan().replace("\nskip ", "\nfix "))
        self.assertEqual(run.returncode, 0, run.stdout + run.stderr)
        self.assertEqual(self.read("include/c.h"), MIXED["include/c.h"].replace("resh", "hresh"))

    def test_unknown_words_of_several_files_are_proposed_as_jargon(self):
        self.project({"a.md": "Use the zorblat here.\n", "b.md": "The zorblat and the quuxify.\n"})
        plan = self.plan("--level=strict")
        self.assertEqual(decisions(plan), ["accept zorblat", "skip quuxify"])
        self.apply(plan)
        self.assertEqual(self.reported_words("--level=strict"), ["quuxify"])

    def test_a_plan_keeps_to_what_it_was_made_for(self):
        text = '// We recieve it.\nint recieveAll = f("We recieve it.");\n'
        self.project({"my src/a.c": text, "b.c": text})
        plan = self.plan("--context=comment", cwd=self.root / "my src")
        self.assertEqual(self.apply(plan).returncode, 0)
        self.assertEqual(
            self.files(), {"my src/a.c": text.replace("recieve", "receive", 1), "b.c": text}
        )

    def test_a_plan_inside_the_project_is_neither_read_nor_changed(self):
        self.project(MIXED)
        before = self.findings()
        for plan in [self.plan(), "# Mine\nskip recieve\nfix Lenght -> Length\n"]:
            self.write("plan.txt", plan)
            self.assertEqual(self.findings(), before)
        self.write("plan.txt", plan := self.plan().replace("\nskip ", "\nfix "))
        self.assertEqual(self.spelld("fix", "--plan=plan.txt").returncode, 0)
        self.assertEqual(self.read("plan.txt"), plan)

    def test_a_file_cannot_add_lines_to_the_plan_or_drive_the_terminal(self):
        self.project({"a\nfix it -> x\n.c": "// We recieve it.\x1b[2J\n"})
        plan = self.plan("a\nfix it -> x\n.c")
        self.assertEqual(decisions(plan), ["fix recieve -> receive"])
        self.assertNotIn("\x1b", plan)
        self.assertEqual(self.apply(plan).returncode, 0)


class BadLineTest(PlanTest):
    def test_a_bad_line_is_refused_by_its_number_before_any_change(self):
        self.project({**MIXED, "d.c": "// It is larger then the other one.\n"})
        before = self.files()
        for line in [
            "mend occured -> occurred",
            "fix occured",
            "fix occured ->",
            "fix -> occurred",
            "fix occured -> occured",
            "fix occured -> a -> b",
            'fix occured -> "a\\nb"',
            'fix "occured -> occurred',
            "skip Recieve",
            "accept two words",
            "accept then",
        ]:
            run = self.apply(f"accept seperate\n\n# A note\nfix recieve -> receive\n{line}\n")
            self.assertEqual(run.returncode, 2, line)
            self.assertIn("error: standard input:5: ", run.stderr, line)
            self.assertEqual(self.files(), before)

    def test_a_missing_plan_or_a_bad_first_line_is_an_error(self):
        self.project(MIXED)
        self.assertIn("error: gone.txt: ", self.spelld("fix", "--plan=gone.txt").stderr)
        run = self.apply("# Made by: spelld plan --context=all\nfix recieve -> receive\n")
        self.assertIn("error: standard input:1: --context", run.stderr)
        self.assertEqual(self.files(), MIXED)

    def test_a_missing_path_does_not_hold_up_the_others(self):
        self.project(MIXED)
        run = self.apply("fix occured -> occurred\n", "gone.c", "a.c")
        self.assertEqual((run.returncode, self.files()), (2, corrected(MIXED, occured="occurred")))

    def test_a_plan_can_be_applied_twice_however_it_was_saved(self):
        self.project(MIXED)
        plan = self.scratch / "plan.txt"
        text = "skip occured -> occurred\r\nfix  recieve->receive # Yes\r\naccept seperate -> x"
        for encoding in ["utf-8-sig", "utf-16"]:
            plan.write_bytes(text.encode(encoding))
            run = self.spelld("fix", f"--plan={plan}")
            expected = {**corrected(MIXED, ecieve="eceive"), ".spelld-words.txt": "seperate\n"}
            self.assertEqual((run.returncode, self.files()), (1, expected))
        self.assertIn("plan.txt:2: no finding has the word 'recieve'", run.stderr)


class ApplyTest(PlanTest):
    RENAMED: ClassVar = {
        "a.c": '#include "seperator/lenght.h"\r\n// We recieve it, see recieve_lenght.\r\n'
        "int f() { return recieve_lenght + MAX_LENGHT; }\r\n",
        "seperator/lenght.h": "// It has occured.\nint recieve_lenght;\n#define MAX_LENGHT 1",
        "seperator/other one.h": "int other;\n",
    }
    PLAN = """fix recieve -> receive
        fix lenght -> length
        fix seperator -> separator
        fix occured -> occurred"""

    def assert_renamed(self):
        words = {"recieve": "receive", "lenght": "length", "LENGHT": "LENGTH"}
        expected = corrected(self.RENAMED, seperator="separator", occured="occurred", **words)
        self.assertEqual(self.files(), expected)

    def test_names_files_folders_and_text_change_together(self):
        self.project(self.RENAMED)
        run = self.apply(self.PLAN)
        self.assertEqual(run.returncode, 0, run.stdout + run.stderr)
        self.assert_renamed()

    def test_dry_run_prints_the_same_change_as_a_patch(self):
        self.project(self.RENAMED)
        run = self.apply((self.PLAN + "\naccept zorblat").encode(), "--dry-run", text=False)
        self.assertEqual((run.returncode, self.files()), (1, self.RENAMED))
        command = ["git", "apply", "--whitespace=nowarn"]
        subprocess.run(command, cwd=self.root, env=self.env, input=run.stdout, check=True)
        self.assert_renamed()

    def test_a_name_that_cannot_be_renamed_keeps_its_mentions(self):
        files = {
            "a.c": "/// @param treshold the limit of it\nint f(int treshold, int threshold);\n"
            'int maxLenght = g("Set maxLenght first.");\n',
            "b.c": "// It is above the treshold of it, see maxLenght.\n",
            "c.json": '{"maxLenght": 1}\n',
        }
        self.project(files)
        self.assertIn("'threshold' is already in use in a.c", self.plan())
        run = self.apply("fix treshold -> threshold\nfix lenght -> length\n")
        self.assertEqual(self.files(), {**files, "b.c": files["b.c"].replace("tres", "thres")})
        self.assertIn("is not fixed. 'maxLenght' is a string, a path or a data key", run.stderr)

    def test_a_comment_alone_does_not_drift_from_the_name_that_it_mentions(self):
        files = {"a.c": "int maxLenght;\n", "b.c": "// See maxLenght and oldLenght for that.\n"}
        self.project(files)
        self.apply("fix lenght -> length\n", "--context=comment")
        self.assertEqual(self.files(), corrected(files, oldLenght="oldLength"))

    def test_two_names_never_become_one(self):
        self.project({"a.c": "int recieveAll;\nint receveAll;\n"})
        run = self.apply("fix recieve -> receive\nfix receve -> receive\n")
        self.assertEqual(self.read("a.c"), "int recieveAll;\nint receiveAll;\n")
        self.assertIn("becomes 'receiveAll' too", run.stderr)

    def test_what_is_meant_to_stay_stays(self):
        text = "We recieve the data from it.\n"
        kept = {
            "LICENSE.md": text,
            "old/spelld.toml": "fix = false\n",
            "old/a.md": text,
            "b.md": "He said that we recieve [sic] the data.\n",
        }
        self.project({**kept, "a.md": text})
        self.apply("fix recieve -> receive\n")
        self.assertEqual(self.files(), {**kept, "a.md": text.replace("recieve", "receive")})

    def test_links_tables_and_escapes_follow(self):
        files = {
            "a.md": "# When it has occured\n",
            "b.md": "[Go](a.md#when-it-has-occured)\n\n"
            "| what            | n |\n"
            "|-----------------|---|\n"
            "| It has occured  | 1 |\n",
            "c.py": "f('It doesnt work at all.')\n",
        }
        self.project(files)
        self.apply("fix occured -> occurred\nfix doesnt -> doesn't\n")
        expected = corrected(files, **{"occured  |": "occurred |", "occured": "occurred"})
        self.assertEqual(self.files(), corrected(expected, doesnt="doesn\\'t"))

    def test_a_grammar_line_changes_only_what_is_reported(self):
        text = (
            "// It is larger {} the other one, and then it stops.\n// It is in {} list of files.\n"
        )
        self.project({"a.c": text.format("then", "the the")})
        plan = self.plan()
        self.assertEqual(decisions(plan), ["fix then -> than", "fix the the -> the"])
        self.assertIn("# then -> than (1 in a comment; likely; confusion)\n", plan)
        self.apply(plan)
        self.assertEqual(self.read("a.c"), text.format("than", "the"))

    def test_a_grammar_line_leaves_the_places_that_prefer_another_correction(self):
        text = "// It is {} user of the list.\n// Just go to the build folder {} run the tests.\n"
        self.project({"a.c": text.format("an", "an")})
        self.assertEqual([found["suggestions"] for found in self.findings()], [["a"], ["and", "a"]])
        self.apply("fix an -> a\n")
        self.assertEqual(self.read("a.c"), text.format("a", "an"))
