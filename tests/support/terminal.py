"""Runs `spelld fix --interactive` on a pseudo-terminal, as a person would."""

import contextlib
import os
import pty
import select
import subprocess

from sandbox import PATIENCE, SPELLD

PROMPTS = ("\n> ", "[y/N] ")


def answer_on_terminal(test, *answers, paths=()):
    """Types each answer at the next prompt, then quits. Returns all that the screen showed."""
    answers = list(answers)
    ours, theirs = pty.openpty()
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], theirs)
    command = [SPELLD, "fix", "--interactive", "--color=never", "--quiet", *paths]
    screen = b""
    with (
        subprocess.Popen(command, cwd=test.root, env=test.env, **streams) as process,
        open(ours, "r+b", buffering=0) as terminal,
    ):
        os.close(theirs)
        # On Linux, reading fails once the program has closed the terminal.
        with contextlib.suppress(OSError):
            while select.select([terminal], [], [], PATIENCE)[0] and (more := terminal.read(4096)):
                screen += more
                if screen.decode(errors="replace").endswith(PROMPTS):
                    terminal.write((answers.pop(0) if answers else "q").encode() + b"\n")
    shown = screen.decode().replace("\r\n", "\n")
    test.assertIn(process.returncode, (0, 1), shown)
    test.assertEqual(answers, [], shown)
    return shown
