import json
import os
import shutil
import subprocess

from lsp_client import ServerTest
from sandbox import BUILD

PROXY = BUILD / "spelld-clangd"


def find_clangd():
    for name in [os.environ.get("SPELLD_CLANGD"), "clangd-22", "clangd"]:
        if name and (program := shutil.which(name)):
            return program
    raise AssertionError("these tests need clangd: put it on PATH or name it in SPELLD_CLANGD")


class ProxyTest(ServerTest):
    command = (PROXY,)

    def setUp(self):
        super().setUp()
        self.clangd = self.env["SPELLD_CLANGD"] = find_clangd()

    def project(self, files, flags=(), unlisted=()):
        """Writes the files, and a compilation database of the sources among them."""
        for name, text in files.items():
            self.write(name, text)
        self.sources = [name for name in files if name.endswith(".cpp") and name not in unlisted]
        commands = [
            {"directory": str(self.root), "file": name, "arguments": ["c++", *flags, "-c", name]}
            for name in self.sources
        ]
        self.write("compile_commands.json", json.dumps(commands))

    def assert_compiles(self):
        for name in self.sources:
            command = [self.clangd, f"--check={name}", "--check-locations=false"]
            run = subprocess.run(
                command, cwd=self.root, env=self.env, capture_output=True, check=False
            )
            self.assertEqual(run.returncode, 0, run.stderr.decode())

    def record_starts(self):
        """Starts clangd through a script that notes its process id."""
        script = self.scratch / "clangd"
        script.write_text(f'#!/bin/sh\necho $$ >>"$0.ids"\nexec "{self.clangd}" "$@"\n')
        script.chmod(0o755)
        self.env["SPELLD_CLANGD"] = str(script)

    def started_ids(self):
        return [int(line) for line in (self.scratch / "clangd.ids").read_text().split()]
