"""What each format prints, and that no file can make it print a command."""

import json
import os
import pty
import subprocess

from sandbox import SPELLD, SandboxTest

TYPO = "// We recieve the data.\n"
FORMATS = ["rich", "brief", "json", "sarif", "github", "gitlab"]


class FormatTest(SandboxTest):
    def output(self, name, *arguments, **options):
        return self.spelld("check", f"--format={name}", *arguments, **options).stdout

    def test_brief(self):
        self.write("a.c", TYPO)
        self.assertRegex(self.output("brief"), r"^a\.c:1:7: .*recieve.*receive.* \[spelling\]\n$")

    def test_rich_puts_the_caret_under_the_word(self):
        self.write("a.c", "\r\n\t// 漢字 recieve it\r\n")
        heading, line, caret = self.output("rich").splitlines()
        self.assertEqual(heading + "\n", self.output("brief"))
        self.assertEqual(line, "    2 |     // 漢字 recieve it")
        self.assertEqual(caret, "      |             ^~~~~~~ receive")

    def test_rich_shows_an_excerpt_of_a_long_line(self):
        self.write("a.txt", "→ " * 200_000 + "we recieve it " + "→ " * 200_000)
        _, line, caret = self.output("rich", "a.txt").splitlines()
        self.assertRegex(line, r"^    1 \| \.\.\.[→ ]{20,100}we recieve it [→ ]{20,100}\.\.\.$")
        self.assertEqual(caret.index("^"), line.index("recieve"))

    def test_many_findings_on_one_line(self):
        self.write("a.txt", "→ we recieve it, " * 20_000)
        found = self.findings("--level=strict", "a.txt")
        self.assertEqual([each["column"] for each in found], list(range(6, 17 * 20_000, 17)))
        self.assertLess(len(self.output("rich", "--level=strict", "a.txt")), 20_000 * 500)

    def test_github_escapes_and_finds_the_checkout(self):
        self.write("src/a,b:100%.c", TYPO)
        self.assertRegex(
            self.output("github"),
            r"^::warning file=src/a%2Cb%3A100%25\.c,line=1,col=7,endColumn=14,"
            r"title=spelld \(spelling\)::.*receive.*\n$",
        )
        self.write("spelld.toml", "severity = 'error'\n")
        self.env["GITHUB_WORKSPACE"] = str(self.root)
        self.assertIn("::error file=src/a", self.output("github", cwd=self.root / "src"))

    def test_gitlab_fingerprints_differ_and_outlive_a_move_of_the_line(self):
        self.git("init")
        self.assertEqual(json.loads(self.output("gitlab")), [])
        self.write("src/a.c", TYPO * 2)
        first, second = json.loads(self.output("gitlab", cwd=self.root / "src"))
        self.assertEqual(first["location"], {"path": "src/a.c", "lines": {"begin": 1}})
        self.assertEqual((first["check_name"], first["severity"]), ("spelld/spelling", "minor"))
        self.assertIn("receive", first["description"])
        self.assertNotEqual(first["fingerprint"], second["fingerprint"])
        self.write("src/a.c", "int x;\n" + TYPO)
        self.assertEqual(json.loads(self.output("gitlab"))[0]["fingerprint"], first["fingerprint"])

    def test_sarif_fixes_text_but_not_identifiers(self):
        self.write("é b.c", "int maxLenght; // 🙂 We recieve it.\n")
        log = json.loads(self.output("sarif"))
        [run] = log["runs"]
        self.assertEqual((log["version"], run["columnKind"]), ("2.1.0", "unicodeCodePoints"))
        self.assertTrue(run["invocations"][0]["executionSuccessful"])
        name, comment = run["results"]
        self.assertNotIn("fixes", name)
        self.assertIn(name["ruleId"], [rule["id"] for rule in run["tool"]["driver"]["rules"]])
        region = {"startLine": 1, "startColumn": 24, "endLine": 1, "endColumn": 31}
        self.assertEqual(comment["locations"][0]["physicalLocation"]["region"], region)
        self.assertEqual(
            comment["fixes"][0]["artifactChanges"],
            [
                {
                    "artifactLocation": {"uri": "%C3%A9%20b.c"},
                    "replacements": [
                        {"deletedRegion": region, "insertedContent": {"text": "receive"}}
                    ],
                }
            ],
        )

    def test_sarif_tells_of_errors(self):
        [run] = json.loads(self.output("sarif", "gone.c"))["runs"]
        [invocation] = run["invocations"]
        self.assertEqual((run["results"], invocation["executionSuccessful"]), ([], False))
        self.assertIn("gone.c", invocation["toolExecutionNotifications"][0]["message"]["text"])

    def test_files_cannot_command_the_terminal_or_the_ci_runner(self):
        names = ["\x1b[2J\x9b.c", " ::error::a.c", "a\n::error::b.c", "##[error].c", "\u202e.c"]
        for name in names:
            self.write(name, "// \x1b]0;x\x07 \x9b \u202e ##[group] ##vso[x] we recieve it\n")
        for name in FORMATS:
            with self.subTest(name):
                run = self.spelld("check", f"--format={name}", ".", "gone\x1b[2J\n::error::")
                printed = run.stdout + run.stderr
                self.assertGreaterEqual(printed.count("recieve"), len(names))
                self.assertNotRegex(printed, r"(?m)[\x1b\x07\x9b\u202e]|##(vso)?\[|^\s*::error")
        self.assertEqual([each["path"] for each in self.findings()], sorted(names))

    def test_bytes_that_are_not_utf8(self):
        self.write(os.fsdecode(b"caf\xe9.c"), b"// caf\xe9 \xa9 recieve\n")
        [finding] = self.findings()
        self.assertEqual((finding["path"], finding["column"]), ("caf\ufffd.c", 11))
        self.assertIn("caf%E9.c", json.dumps(json.loads(self.output("sarif"))))
        self.assertIn(r"// caf\xE9 \xA9 recieve", self.output("rich"))


class ColorTest(SandboxTest):
    def on_terminal(self, *arguments, **variables):
        primary, secondary = pty.openpty()
        self.addCleanup(os.close, primary)
        self.addCleanup(os.close, secondary)
        env = {**self.env, "TERM": "xterm", "NO_COLOR": "", **variables}
        command = [SPELLD, "check", "-q", *arguments]
        subprocess.run(command, cwd=self.root, env=env, stdout=secondary, check=False)
        return os.read(primary, 4096).decode()

    def test_color_on_a_terminal_unless_refused(self):
        self.write("a.c", TYPO)
        self.assertIn("\x1b[", self.on_terminal())
        self.assertNotIn("\x1b", self.on_terminal(NO_COLOR="1"))
        self.assertNotIn("\x1b", self.on_terminal(TERM="dumb"))
        self.assertNotIn("\x1b", self.on_terminal("--color=never"))
        self.assertNotIn("\x1b", self.on_terminal("--format=json"))
        self.assertNotIn("\x1b", self.spelld("check").stdout)
        self.assertIn("\x1b[", self.spelld("check", "--color=always").stdout)
