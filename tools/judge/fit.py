#!/usr/bin/env python3
"""Fits the judge's weights on the training trees and writes spell/data/weights.inc."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TRAINING = ROOT / "tools" / "accuracy" / "training"

sys.path.insert(0, str(ROOT / "tools" / "accuracy"))
from accuracy import check_out


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trees", type=Path, required=True, help="folder for the trees")
    parser.add_argument("--clones", default="{name}", help="each clone, with {owner} and {name}")
    parser.add_argument("--table", help="also write each example, with its features, to this file")
    options = parser.parse_args()

    for name, tree in json.loads((TRAINING / "trees.json").read_text()).items():
        if not (options.trees / name).exists():
            check_out(tree, options.clones, options.trees / name)
    subprocess.run(["cmake", "--preset", "release", "--log-level=WARNING"], cwd=ROOT, check=True)
    build = ["cmake", "--build", "--preset", "release", "--target", "fit_judge"]
    subprocess.run(build, cwd=ROOT, check=True)
    fit = [ROOT / "build/tools/judge/fit_judge", TRAINING / "labels", options.trees]
    table = [options.table] if options.table else []
    subprocess.run([*fit, ROOT / "spell/data/weights.inc", *table], check=True)


if __name__ == "__main__":
    try:
        main()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"fit.py: {error}")
