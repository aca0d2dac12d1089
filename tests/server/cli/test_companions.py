"""The files that repeat the command line's options stay true to it."""

import re
import shlex
import subprocess
from pathlib import Path

from sandbox import SandboxTest

SOURCE = Path(__file__).parents[3]
COMPLETIONS = SOURCE / "server/cli/completions"
COMMANDS = [
    [],
    ["check"],
    ["fix"],
    ["plan"],
    ["recover"],
    ["explain"],
    ["words", "add"],
    ["words", "prune"],
    ["migrate"],
]


class CompanionsTest(SandboxTest):
    def options_of(self, command):
        listed = self.spelld(*command, "--help").stdout
        return set(re.findall(r"(?m)^ +(?:-\w, *)?(--[a-z-]+)", listed))

    def test_every_option_is_documented_and_completed(self):
        options = set().union(*map(self.options_of, COMMANDS))
        self.assertIn("--write-baseline", options)
        manuals = [SOURCE / "docs/command-line.md", SOURCE / "docs/spelld.1"]
        for path in [*manuals, *COMPLETIONS.iterdir()]:
            text = path.read_text().replace("\\-", "-").replace("-l ", "--")
            self.assertEqual([option for option in options if option not in text], [], path)

    def complete(self, *words):
        script = (
            'source "$0"; COMP_WORDS=(spelld "$@"); COMP_CWORD=$#; _spelld; echo "${COMPREPLY[*]}"'
        )
        command = ["bash", "-c", script, COMPLETIONS / "spelld.bash", *words]
        return set(subprocess.check_output(command, cwd=self.root, env=self.env, text=True).split())

    def test_bash_completion(self):
        for command in COMMANDS:
            self.assertEqual(self.complete(*command, "--"), self.options_of(command))
        self.assertEqual(self.complete("words", "p"), {"prune"})
        self.assertEqual(self.complete("check", "--format", "=", "s"), {"sarif"})
        self.assertEqual(self.complete("fix", "--level", "="), {"default", "strict"})
        self.assertEqual(self.complete("check", "--diff", "sr"), set())

    def test_hooks_report_and_only_the_fix_hook_writes(self):
        hooks = (SOURCE / ".pre-commit-hooks.yaml").read_text()
        entries = dict(re.findall(r"(?s)- id: (\S+).*?entry: spelld ([^\n]+)", hooks))
        self.git("init")
        for hook, name, status, word in [
            ("spelld", "a.md", 1, "recieve"),
            ("spelld-commit-msg", ".git/COMMIT_EDITMSG", 1, "recieve"),
            ("spelld-fix", "a.md", 0, "receive"),
        ]:
            path = self.write(name, "We recieve the data.\n")
            self.assertEqual(self.spelld(*shlex.split(entries[hook]), name).returncode, status)
            self.assertEqual(path.read_text(), f"We {word} the data.\n")
