#!/usr/bin/env python3
"""Fits the weights of the confusion rule and writes spell/data/confusion_weights.inc."""

import argparse
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]

sys.path[:0] = [str(ROOT / "tools" / "accuracy"), str(ROOT / "tools" / "data")]
from export_text import export_text
from fix_commits import fixed_files
from programs import build_program
from repository import Repository, read_manifest
from tables import read_table, write_table
from trees import check_out_trees

TRAINING_TREES = ROOT / "tools/accuracy/training/trees.json"
PROJECTS = HERE / "projects.tsv"
# Bounds the time spent on one repository's history, in bytes of changed files.
MAX_MINED_BYTES = 100_000_000
# A word that fewer projects use repeatedly is left to the spelling check.
MIN_ESTABLISHED = 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trees", type=Path, required=True, help="folder for the training trees")
    parser.add_argument("--clones", default="{name}", help="each clone, with {owner} and {name}")
    parser.add_argument("--work", type=Path, required=True, help="folder for text and mined fixes")
    options = parser.parse_args()

    repositories = read_manifest(PROJECTS, options.clones)
    fixes = keep_fixed_files(repositories, options.work)
    folders = check_out_trees(TRAINING_TREES, options.clones, options.trees)
    folders += samples(repositories, options.work)
    weights = ROOT / "spell/data/confusion_weights.inc"
    fit = build_program("confusions", "fit_confusions")
    subprocess.run([fit, weights, fixes, HERE / "labels.tsv", *folders], check=True)


def keep_fixed_files(repositories: list[Repository], work: Path) -> Path:
    """Saves each file in which a real word was corrected, and returns the table of the fixes."""
    table = work / "fixes.tsv"
    if table.exists():
        return table
    words = read_table(ROOT / "spell/data/words.tsv")
    real_words = {row[0] for row in words if int(row[2]) >= MIN_ESTABLISHED}
    rows = []
    for repository in repositories:
        for file in fixed_files(repository, MAX_MINED_BYTES):
            path = Path("fixed", repository.folder_name, f"{file.blob}-{Path(file.path).name}")
            if fixes := [fix for fix in file.fixes if fix.wrong in real_words]:
                (work / path).parent.mkdir(parents=True, exist_ok=True)
                (work / path).write_bytes(file.text)
                rows += [(str(path), fix.line, fix.wrong, fix.right) for fix in fixes]
    write_table(table, ["path", "line", "typed", "meant"], rows)
    return table


def samples(repositories: list[Repository], work: Path) -> list[Path]:
    """The repository of a training tree has 0 megabytes, and gives only its fixes."""
    budgets = [int(megabytes) * 1_000_000 for *_, megabytes in read_table(PROJECTS)]
    return [
        export_text(repository, work, budget)
        for repository, budget in zip(repositories, budgets, strict=True)
        if budget > 0
    ]


if __name__ == "__main__":
    try:
        main()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"fit_confusions.py: {error}")
