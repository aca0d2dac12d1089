#!/usr/bin/env python3
"""Rebuilds the word data from clones of the corpus repositories. See docs/data.md."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

from export_text import export_text
from fix_commits import mine_corrections
from misspelling_table import MisspellingRow, merge_corrections
from programs import ROOT, build_program
from repository import read_manifest
from tables import write_table
from word_table import WordRow, count_words

HERE = Path(__file__).resolve().parent
IRREGULAR_FORMS = ROOT / "spell" / "data" / "irregular_forms.tsv"


def main() -> None:
    options = parse_arguments()
    repositories = read_manifest(options.manifest, options.clones)
    counter = options.counter or build_program("data", "count_words")

    folders, corrections = [], []
    for number, repository in enumerate(repositories, 1):
        print(f"[{number}/{len(repositories)}] {repository.folder_name}", file=sys.stderr)
        folders.append(export_text(repository, options.work))
        corrections.append(mine_corrections(repository, options.work))

    misspellings = merge_corrections(corrections, HERE / "fix-pairs.tsv")
    write_table(options.output / "misspellings.tsv", MisspellingRow._fields, misspellings)

    print("counting words", file=sys.stderr)
    all_words = count_words(counter, folders)
    words = [row for row in all_words if row.is_worth_keeping()]
    write_table(options.work / "words-all.tsv", WordRow._fields, all_words)
    write_table(options.output / "words.tsv", WordRow._fields, words)
    print(f"{len(words)} words and {len(misspellings)} misspellings in {options.output}")

    if not options.skip_grammar:
        learn_grammar(
            options.learner or build_program("data", "learn_grammar"), folders, options.output
        )


def learn_grammar(learner: Path, folders: list[Path], output: Path) -> None:
    """The learner reads the misspellings and the irregular forms from its output folder."""
    print("counting word pairs and fitting the context model", file=sys.stderr)
    if not (output / IRREGULAR_FORMS.name).exists():
        shutil.copy(IRREGULAR_FORMS, output)
    subprocess.run([learner, output, *folders], check=True)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--clones", required=True, help="where each clone is, with {owner} and {name}")
    add("--work", type=Path, required=True, help="folder for exported text, outside any repository")
    add("--manifest", type=Path, default=HERE / "corpus.tsv", help="the repositories to read")
    add("--output", type=Path, default=ROOT / "spell" / "data", help="folder for the tables")
    add("--counter", type=Path, help="the count_words program; by default it is built")
    add("--learner", type=Path, help="the learn_grammar program; by default it is built")
    add("--skip-grammar", action="store_true", help="keep the grammar data, which is slow to make")
    return parser.parse_args()


if __name__ == "__main__":
    try:
        main()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"build_data.py: {error}")
