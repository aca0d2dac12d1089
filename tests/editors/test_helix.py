"""Types into Helix on a pseudo-terminal, with the settings that docs/other-editors.md gives."""

import os
import pty
import re
import select
import subprocess
import termios
import time

from editor_test import EDITORS, EditorTest
from sandbox import PATIENCE

ESCAPE = "\x1b"
CONTROL_SEQUENCE = re.compile(r"\x1b\[[0-9;?<>=$ ]*[A-Za-z]")


class HelixTest(EditorTest):
    def setUp(self):
        super().setUp()
        settings = (EDITORS / "helix/languages.toml").read_text()
        self.write(self.home / ".config/helix/languages.toml", settings)
        self.write("notes.md", "🎉 We recieve the data and keep it seperate.\n")
        self.terminal, theirs = pty.openpty()
        self.addCleanup(os.close, self.terminal)
        termios.tcsetwinsize(theirs, (30, 120))
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], theirs)
        env = {**self.env, "TERM": "xterm-256color"}
        command = ["setsid", "--ctty", "hx", "notes.md"]
        helix = self.enterContext(subprocess.Popen(command, cwd=self.root, env=env, **streams))
        self.addCleanup(helix.kill)
        os.close(theirs)

    def read_screen(self):
        """What Helix draws until it falls silent, without spaces: it draws only what changes."""
        drawn = b""
        while select.select([self.terminal], [], [], 0.5)[0]:
            drawn += os.read(self.terminal, 65536)
        return CONTROL_SEQUENCE.sub("", drawn.decode(errors="replace")).replace(" ", "")

    def type(self, keys):
        os.write(self.terminal, keys.encode())
        return self.read_screen()

    def repeat_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), deadline)

    def open_actions_of_first_finding(self, title):
        def shows_title():
            self.type(ESCAPE)
            return title.replace(" ", "") in self.type("[D a") + self.type("")

        self.repeat_until(shows_title)

    def test_quick_fixes_follow_the_diagnostics(self):
        self.repeat_until(lambda: "notes.md" in self.read_screen())
        for word in ["receive", "separate"]:
            self.open_actions_of_first_finding(f"'{word}'")
            self.type("\r")
            self.repeat_until(lambda word=word: self.type(":w\r") and word in self.read("notes.md"))
        self.assertEqual(self.read("notes.md"), "🎉 We receive the data and keep it separate.\n")
