"""`spelld check`: its arguments, exit status and JSON."""

import json
import os
import resource
import subprocess

from sandbox import SPELLD, SandboxTest

TYPO = "// We recieve the data.\n"


class ArgumentsTest(SandboxTest):
    def test_help_and_version(self):
        self.assertRegex(self.spelld("--version").stdout, r"^spelld \d+\.\d+\.\d+\n$")
        for command, mention in [
            ([], "explain"),
            (["check"], "--write-baseline"),
            (["fix"], "--interactive"),
            (["words", "add"], "--user"),
        ]:
            run = self.spelld(*command, "--help")
            self.assertEqual(run.returncode, 0)
            self.assertIn(mention, run.stdout)

    def test_a_usage_error_names_its_cause(self):
        for arguments, cause in [
            (["inspect"], "inspect"),
            (["check", "--colour"], "--colour"),
            (["check", "--format=xml"], "rich|brief|json|sarif|github"),
            (["check", "--diff="], "empty"),
            (["check", "--write-baseline=", "a.c"], "empty"),
            (["check", "--diff", "--write-baseline=known"], "--diff"),
            (["check", "--staged", "-"], "standard input"),
            (["check", ""], "empty"),
            (["fix", "--dry-run", "--interactive"], "--interactive"),
            (["fix", "-"], "standard input"),
            (["explain"], "WORD"),
            (["words"], "subcommand"),
        ]:
            with self.subTest(arguments):
                run = self.spelld(*arguments, input="")
                self.assertEqual((run.returncode, run.stdout), (2, ""))
                self.assertIn(cause, run.stderr)

    def test_paths_that_look_like_syntax(self):
        names = ["%%", "++", "--format", "[a,b]", "fix", "{}"]
        for name in names:
            self.write(name, TYPO)
        self.write("other.c", TYPO)
        found = self.findings("fix", "[a,b]", "++", "%%", "{}", "--", "--format")
        self.assertEqual([finding["path"] for finding in found], names)


class CheckTest(SandboxTest):
    def test_exit_status_and_summary(self):
        self.write("clean.c", "// We receive the data.\n")
        run = self.spelld("check")
        self.assertEqual((run.returncode, run.stdout), (0, ""))
        self.assertEqual(run.stderr, "Checked 1 file: no findings.\n")
        self.write("a.c", TYPO)
        run = self.spelld("check")
        self.assertEqual(run.returncode, 1)
        self.assertIn("Checked 2 files: 1 finding in 1 file", run.stderr)
        self.assertEqual(self.spelld("check", "--quiet").stderr, "")

    def test_json_shape(self):
        self.write("a.cpp", "\n\nint maxBufferLenght;\n")
        [finding] = self.findings()
        fields = ["path", "line", "column", "word", "suggestions", "rule", "confidence", "context"]
        self.assertEqual(list(finding), [*fields, "severity"])
        self.assertEqual(finding.pop("severity"), "information")
        self.assertEqual(finding.pop("suggestions")[0], "Length")
        self.assertEqual(
            list(finding.values()), ["a.cpp", 3, 14, "Lenght", "spelling", "certain", "identifier"]
        )

    def test_positions_count_code_points_however_the_file_is_saved(self):
        lines = ["// 🙂 → recieve\tand seperate", "", "// → recieve"]
        for encoding in ["utf-8", "utf-8-sig", "utf-16"]:
            for line_end in ["\n", "\r\n", "\r"]:
                with self.subTest(encoding=encoding, line_end=line_end):
                    self.write("a.c", line_end.join(lines).encode(encoding))
                    places = [(each["line"], each["column"]) for each in self.findings()]
                    self.assertEqual(places, [(1, 8), (1, 20), (3, 6)])

    def test_paths_are_relative_and_sorted(self):
        for name in ["a.c", "m/b.c", "m/b/c.c", "z.c"]:
            self.write(name, TYPO)
        (self.scratch / "link").symlink_to(self.root)
        for path in ["..", self.root, self.scratch / "link"]:
            found = self.findings(path, "./b.c", cwd=self.root / "m")
            self.assertEqual([each["path"] for each in found], ["../a.c", "../z.c", "b.c", "b/c.c"])

    def test_a_missing_path_fails_but_the_rest_is_checked(self):
        self.write("a.c", TYPO)
        run = self.spelld("check", "--format=json", "gone.c", "a.c")
        self.assertEqual(run.returncode, 2)
        self.assertIn("gone.c: No such file or directory", run.stderr)
        self.assertEqual(json.loads(run.stdout)["path"], "a.c")

    def test_a_mistake_in_the_configuration_fails(self):
        self.write("a.c", TYPO)
        self.write("spelld.toml", "\nlevle = 'strict'\n")
        run = self.spelld("check")
        self.assertEqual((run.returncode, run.stdout), (2, ""))
        self.assertIn("error: spelld.toml:2", run.stderr)
        self.assertNotIn("no findings", run.stderr)

    def test_standard_input(self):
        [finding] = self.findings("-", input=TYPO)
        self.assertEqual((finding["path"], finding["context"]), ("-", "prose"))
        [finding] = self.findings("--stdin-filename=new/a.c", "-", input=TYPO)
        self.assertEqual((finding["path"], finding["context"]), ("new/a.c", "comment"))

    def test_level_overrides_the_configuration(self):
        self.write("a.c", "// Call the zqxjkvw first.\n")
        self.assertEqual(self.reported_words(), [])
        self.assertEqual(self.reported_words("--level=strict"), ["zqxjkvw"])
        self.write("spelld.toml", "level = 'strict'\n")
        self.assertEqual(self.reported_words("--level=default"), [])

    def test_force_exclude_skips_named_files(self):
        self.write("spelld.toml", "exclude = ['old']\n")
        self.write("old/a.c", TYPO)
        self.assertEqual(self.reported_words("old/a.c"), ["recieve"])
        self.assertEqual(self.reported_words("--force-exclude", "old/a.c"), [])
        self.assertEqual(self.spelld("check", "--force-exclude", "gone.c").returncode, 2)

    def test_baseline_hides_known_findings_only(self):
        self.git("init")
        self.write("src/a.c", TYPO)
        for _ in range(2):  # The second time, the baseline is itself in the tree.
            run = self.spelld("check", "--write-baseline=known.txt")
            self.assertEqual((run.returncode, run.stdout), (0, ""), run.stderr)
            self.assertIn("Recorded 1 finding", run.stderr)
        self.write("src/a.c", "// Keep it seperate.\n" + TYPO)
        self.assertEqual(self.reported_words("--baseline=known.txt"), ["seperate"])
        found = self.reported_words("--baseline", "../known.txt", cwd=self.root / "src")
        self.assertEqual(found, ["seperate"])
        self.assertEqual(self.spelld("check", "--baseline=gone.txt").returncode, 2)

    def test_an_incomplete_check_leaves_the_baseline_alone(self):
        self.write("a.c", TYPO)
        run = self.spelld("check", "--write-baseline=known.txt", "a.c", "gone.c")
        self.assertEqual(run.returncode, 2)
        self.assertFalse((self.root / "known.txt").exists())

    def test_a_baseline_never_replaces_another_file(self):
        path = self.write("a.c", TYPO)
        self.assertEqual(self.spelld("check", "--write-baseline", "a.c").returncode, 2)
        self.assertEqual(path.read_text(), TYPO)

    def test_suggestions_in_another_language(self):
        self.write("de.aff", "SET UTF-8\nTRY eh\n")
        self.write("de.dic", "2\nGeschwindigkeit\ndie\n")
        self.write("spelld.toml", "languages = ['./de.dic']\nlevel = 'strict'\n")
        self.write("a.c", "// die Geschwindigkiet\n")
        [finding] = self.findings("a.c")
        self.assertIn("Geschwindigkeit", finding["suggestions"])


class BrokenOutputTest(SandboxTest):
    def check_into(self, **streams):
        self.write("a.c", TYPO * 2000)
        command = [SPELLD, "check", "-q", "--level=strict"]
        streams = {"stderr": subprocess.PIPE, **streams}
        return subprocess.run(
            command, cwd=self.root, env=self.env, check=False, text=True, **streams
        )

    def test_a_closed_pipe_is_no_error(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        run = self.check_into(stdout=writer)
        self.assertEqual((run.returncode, run.stderr), (1, ""))

    def test_no_room_for_the_output_is_an_error(self):
        limited = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))}
        with (self.scratch / "report").open("wb") as full:
            run = self.check_into(stdout=full, **limited)
            self.assertEqual(run.returncode, 2)
            self.assertIn("standard output: File too large", run.stderr)
            self.assertEqual(self.check_into(stdout=full, stderr=full, **limited).returncode, 2)
