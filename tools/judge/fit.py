#!/usr/bin/env python3
"""Fits the judge's weights on the training trees and writes spell/data/weights.inc."""

import argparse
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TRAINING = ROOT / "tools" / "accuracy" / "training"

sys.path[:0] = [str(ROOT / "tools" / "accuracy"), str(ROOT / "tools" / "data")]
from programs import build_program
from trees import check_out_trees


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trees", type=Path, required=True, help="folder for the trees")
    parser.add_argument("--clones", default="{name}", help="each clone, with {owner} and {name}")
    parser.add_argument("--table", help="also write each example, with its features, to this file")
    options = parser.parse_args()

    check_out_trees(TRAINING / "trees.json", options.clones, options.trees)
    fit = [build_program("judge", "fit_judge"), TRAINING / "labels", options.trees]
    table = [options.table] if options.table else []
    subprocess.run([*fit, ROOT / "spell/data/weights.inc", *table], check=True)


if __name__ == "__main__":
    try:
        main()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"fit.py: {error}")
