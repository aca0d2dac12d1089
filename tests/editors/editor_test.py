"""What the tests of Neovim, Emacs and Helix share. VS Code's are in editors/vscode/test."""

import json
import os
import subprocess
from pathlib import Path

from sandbox import BUILD, PATIENCE, SandboxTest

HERE = Path(__file__).parent
EDITORS = HERE.parents[1] / "editors"
# Two misspellings, the first after an emoji, and an error for clangd to find.
SAMPLE = (HERE / "sample.txt").read_text(encoding="utf-8")


class EditorTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.env["PATH"] = f"{BUILD}{os.pathsep}{self.env['PATH']}"
        self.git("init", "--quiet")
        self.write("main.cpp", SAMPLE)

    def run_editor(self, *command):
        run = subprocess.run(
            command,
            cwd=self.root,
            env=self.env,
            input="",
            capture_output=True,
            text=True,
            timeout=PATIENCE,
            check=False,
        )
        self.assertEqual(run.returncode, 0, run.stdout + run.stderr)

    def assert_fixed_and_added(self):
        self.assertEqual(self.read("main.cpp"), SAMPLE.replace("recieve", "receive"))
        self.assertIn("seperate", self.read(".spelld-words.txt").splitlines())

    def play_fix_all(self, scenario):
        """On a file with a byte-order mark and CRLF. use.cpp has a finding once it is indexed."""
        self.write("api.h", "int maxLenght();\n")
        self.write("use.cpp", "int size() { return maxLenght(); }\n")
        text = "\ufeff" + SAMPLE.replace("\n", "\r\n")
        self.write("main.cpp", text)
        self.play(scenario)
        fixed = text.replace("recieve", "receive").replace("seperate", "separate")
        self.assertEqual(self.read("main.cpp"), fixed)

    def write_misspelled_name(self):
        """Three files that share a name; `assert_renamed` checks them."""
        self.sources = {
            "size.h": "/* 🎉 */ int maxLenght();\n",
            "size.cpp": '#include "size.h"\nint maxLenght() { return 1; }\n',
            "main.cpp": '#include "size.h"\nint main() { /* 🎉 */ return maxLenght(); }\n',
        }
        for name, text in self.sources.items():
            self.write(name, text)
        commands = [
            {"directory": str(self.root), "file": name, "arguments": ["c++", "-c", name]}
            for name in ("main.cpp", "size.cpp")
        ]
        self.write("compile_commands.json", json.dumps(commands))

    def write_misspelled_header(self):
        self.write("seperator.h", "int days();\n")
        self.write("days.cpp", '#include "seperator.h"\nint days() { return 0; }\n')
        self.write("main.cpp", '#include "seperator.h"\nint main() { return days(); }\n')

    def assert_header_is(self, name):
        """And that the program still builds."""
        self.assertEqual([path.name for path in self.root.glob("*.h")], [name])
        command = ["c++", "-fsyntax-only", "main.cpp", "days.cpp"]
        subprocess.run(command, cwd=self.root, check=True)

    def assert_renamed(self):
        for name, text in self.sources.items():
            self.assertEqual(self.read(name), text.replace("Lenght", "Length"))
