"""A test case with its own project folder, home and cache, to run the built programs in."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

BUILD = Path(os.environ.get("SPELLD_BUILD", Path(__file__).parents[2] / "build")).absolute()
SPELLD = BUILD / "spelld"
# Only a failing test waits this long, even under a sanitizer on a busy machine.
PATIENCE = 300
# The starts of variables that would bring the user's settings or repository into a test.
PERSONAL_VARIABLES = ("GIT_", "GITHUB_", "XDG_", "NO_COLOR", "DICPATH", "SPELLD_LOG")


class SandboxTest(unittest.TestCase):
    def setUp(self):
        # A server may still be writing its cache when its editor has gone.
        scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.scratch = Path(self.enterContext(scratch)).resolve()
        self.root = self.scratch / "project"
        self.home = self.scratch / "home"
        self.root.mkdir()
        self.home.mkdir()
        self.env = {
            **{k: v for k, v in os.environ.items() if not k.startswith(PERSONAL_VARIABLES)},
            "HOME": str(self.home),
            "XDG_CONFIG_HOME": str(self.home / ".config"),
            "XDG_CACHE_HOME": str(self.home / ".cache"),
            "GIT_CONFIG_NOSYSTEM": "1",
            # By default clangd indexes only while a core is idle, which may be never.
            "CLANGD_FLAGS": "--background-index-priority=normal",
        }

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def read(self, name):
        return (self.root / name).read_bytes().decode()

    def git(self, *arguments):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
        command = ["git", *identity, *arguments]
        return subprocess.run(
            command, cwd=self.root, env=self.env, check=True, capture_output=True, text=True
        ).stdout

    def spelld(self, *arguments, **options):
        options = {"cwd": self.root, "env": self.env, "text": True, "timeout": PATIENCE, **options}
        return subprocess.run([SPELLD, *arguments], check=False, capture_output=True, **options)

    def findings(self, *arguments, **options):
        run = self.spelld("check", "--format=json", *arguments, **options)
        self.assertIn(run.returncode, (0, 1), run.stderr)
        return [json.loads(line) for line in run.stdout.splitlines()]

    def reported_words(self, *arguments, **options):
        return [finding["word"] for finding in self.findings(*arguments, **options)]
