"""Runs tools/lexers on generated files that are full of each language's traps."""

import itertools
import os
import random
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from traps import LANGUAGES

TOOL = Path(__file__).parents[2] / "tools/lexers/check_lexers.py"
SPELLD = Path(os.environ["SPELLD_BUILD"], "spelld")
SENTENCES = ["The list is sorted by name", "We keep the last value", "It must be called first"]


def write_samples(folder, language):
    """Each trap alone, so that doubt about another cannot hide it, and then in random company."""
    ending, start, openers, traps = LANGUAGES[language]
    chance = random.Random(language)
    groups = [[trap] for trap in traps for _ in openers or [""]]
    groups += [chance.choices(traps, k=3) for _ in range(20)]
    numbers = itertools.count()
    for index, group in enumerate(groups):
        gap = "\n" if openers else "\n\n"
        text = start + gap.join([traps[0], *group, traps[0]]) + "\n"
        if openers:
            text = text.replace("¶", openers[index % len(openers)] + " §")
        text = re.sub("§", lambda _: chance.choice(SENTENCES), text)
        text = re.sub(r"(?<!%)\{n\}", lambda _: str(next(numbers)), text)
        (folder / f"{language}{index}{ending}").write_text(text)


def run_tool(folder, spelld=SPELLD):
    command = [sys.executable, "-B", TOOL, "--spelld", spelld, folder]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)


class LexerTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_fixes_change_only_comments(self):
        for language in LANGUAGES:
            write_samples(self.folder, language)
        run = run_tool(self.folder)
        self.assertEqual(run.returncode, 0, run.stdout)
        for language in LANGUAGES:
            self.assertRegex(run.stdout, rf"(?m)^{language} passes: .* rejected 0 more files$")

    def test_the_tool_notices_a_changed_string(self):
        write_samples(self.folder, "python")
        careless = self.folder / "careless"
        careless.write_text(f'#!/bin/sh\nexec "{SPELLD}" "$@" --strings\n')
        careless.chmod(0o755)
        run = run_tool(self.folder, careless)
        self.assertEqual(run.returncode, 1)
        self.assertRegex(run.stdout, r"python FAILS: [1-9]\d* harms")

    def test_the_tool_notices_that_nothing_was_fixed(self):
        (self.folder / "a.py").write_text("# spelld:disable\n# We keep the last value\n")
        run = run_tool(self.folder)
        self.assertEqual(run.returncode, 1)
        self.assertIn("python FAILS: 0 harms", run.stdout)
