"""Runs an installed spelld in a root that holds no C library, no /etc, no /proc and no /dev."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from sandbox import BUILD, PATIENCE, SandboxTest


class EmptyRootTest(SandboxTest):
    """The scratch folder is the root, so the project is /project."""

    build = BUILD
    # A static program that runs ours, for a build for another processor.
    emulator = None

    def setUp(self):
        super().setUp()
        options = ["--component", "server", "--prefix", self.scratch / "opt"]
        command = ["cmake", "--install", self.build, *options]
        subprocess.run(command, check=True, stdout=subprocess.PIPE)
        if self.emulator:
            shutil.copy(self.emulator, self.scratch / "emulator")

    def spelld(self, *arguments, program="spelld", **options):
        as_root = [] if os.geteuid() == 0 else ["--map-root-user"]
        enter = [shutil.which("unshare"), *as_root, f"--root={self.scratch}", "--wd=/project"]
        command = [*enter, *(["/emulator"] if self.emulator else []), f"/opt/bin/{program}"]
        options = {"env": {}, "text": True, "timeout": PATIENCE, **options}
        return subprocess.run([*command, *arguments], check=False, capture_output=True, **options)

    def test_checks_and_fixes(self):
        self.write("a.c", "// We recieve it.\n")
        self.assertEqual(self.reported_words(), ["recieve"])
        self.assertEqual(self.spelld("fix").returncode, 0)
        self.assertEqual(self.read("a.c"), "// We receive it.\n")

    def test_suggests_from_its_own_dictionary(self):
        self.write("a.txt", "A zorblefump sat there.\n")
        with (self.scratch / "opt/share/spelld/dictionaries/en_US.dic").open("a") as dictionary:
            dictionary.write("zorblefamp\n")
        run = self.spelld("fix", "--interactive", "--level=strict", input="q\n")
        self.assertIn("zorblefamp", run.stdout + run.stderr)

    def test_reads_a_dictionary_that_is_not_utf_8(self):
        folder = self.scratch / "usr/share/hunspell"
        folder.mkdir(parents=True)
        (folder / "pl_PL.aff").write_text("SET ISO8859-2\nTRY śćół\n", "iso8859-2")
        (folder / "pl_PL.dic").write_text("2\ndługość\nłańcucha\n", "iso8859-2")
        self.write("spelld.toml", "languages = ['pl']\nlevel = 'strict'\n")
        self.write("a.md", "The długosć łańcucha is the długość of it.\n")
        found = {finding["word"]: finding["suggestions"][0] for finding in self.findings("a.md")}
        self.assertEqual(found, {"długosć": "długość"})

    def test_finds_the_home_folder_without_a_variable(self):
        (self.scratch / "etc").mkdir()
        users = "other:x:7:7::/other:/bin/sh\nroot:x:0:0::/home:/bin/sh\n"
        (self.scratch / "etc/passwd").write_text(users)
        self.spelld("words", "add", "--user", "zorblefump")
        self.assertIn("zorblefump", Path(self.home, ".config/spelld/words.txt").read_text())

    def assert_serves(self, *arguments, **options):
        body = json.dumps(
            {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"capabilities": {}}}
        )
        run = self.spelld(*arguments, input=f"Content-Length: {len(body)}\r\n\r\n{body}", **options)
        self.assertIn("codeActionProvider", run.stdout, run.stderr)

    def test_serves_lsp(self):
        self.assert_serves()
