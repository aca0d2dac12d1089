"""The fit of the confusion weights, on the committed labels."""

import subprocess
import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class FitConfusionsTest(unittest.TestCase):
    def test_the_header_holds_the_weights_that_the_labels_give(self):
        script = ROOT / "tools/tables/fit_confusions.py"
        printed = subprocess.check_output([sys.executable, script], text=True).splitlines()
        header = (ROOT / "spell/grammar/confusion_weights.h").read_text().splitlines()
        self.assertEqual(len(printed), 8)
        for line in printed:
            self.assertIn(line, header)
