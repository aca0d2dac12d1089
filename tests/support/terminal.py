"""Runs `spelld fix --interactive` on a pseudo-terminal, as a person would."""

import contextlib
import os
import pty
import select
import subprocess
import termios

from sandbox import PATIENCE, SPELLD

PROMPTS = ("\n> ", "[y/N] ", "Replace with: ")


class Terminal:
    """A running `spelld fix --interactive`, which is waiting at a prompt between two calls."""

    def __init__(self, test, *arguments):
        ours, theirs = pty.openpty()
        self.keyboard = test.enterContext(os.fdopen(ours, "r+b", buffering=0))
        self.settings_before = self.settings()
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], theirs)
        command = [SPELLD, "fix", "--interactive", "--color=never", *arguments]
        self.process = test.enterContext(
            subprocess.Popen(command, cwd=test.root, env=test.env, **streams)
        )
        test.addCleanup(self.process.kill)
        os.close(theirs)
        self.is_open = True
        self.screen = ""
        self.read()

    def settings(self):
        return termios.tcgetattr(self.keyboard)

    def read(self):
        """Returns what is shown up to the next prompt, or until the program ends."""
        shown = b""
        while self.is_open and not shown.decode(errors="replace").endswith(PROMPTS):
            if not select.select([self.keyboard], [], [], PATIENCE)[0]:
                raise TimeoutError(self.screen + shown.decode())
            more = b""
            # On Linux, reading fails once the program has closed the terminal.
            with contextlib.suppress(OSError):
                more = self.keyboard.read(4096)
            shown += more
            self.is_open = bool(more)
        if not self.is_open:
            self.process.wait(PATIENCE)
        text = shown.decode().replace("\r\n", "\n")
        self.screen += text
        return text

    def press(self, *answers):
        """Types each answer at a prompt of its own. Returns what the last one brings up."""
        for keys in answers:
            self.keyboard.write(keys.encode())
            shown = self.read()
        return shown


def answer_on_terminal(test, *answers, paths=()):
    """Types each answer and Enter at the next prompt, then quits. Returns all that was shown."""
    terminal = Terminal(test, "--quiet", *paths)
    for answer in answers:
        test.assertTrue(terminal.is_open, terminal.screen)
        terminal.press(answer + "\n")
    while terminal.is_open:
        terminal.press("q\n")
    test.assertIn(terminal.process.returncode, (0, 1), terminal.screen)
    return terminal.screen
