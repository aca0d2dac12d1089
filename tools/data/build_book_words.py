#!/usr/bin/env python3
"""Rebuilds book_words.tsv from clones of the books. See docs/data.md."""

import argparse
import subprocess
import sys
from pathlib import Path

from export_text import export_text
from file_filter import BOOK_SUFFIXES
from programs import ROOT, build_program
from repository import read_manifest
from tables import read_table, write_table
from word_table import WordRow, count_words

HERE = Path(__file__).resolve().parent
DATA = ROOT / "spell" / "data"
# The books would only distort the frequency of a word that is established in this many programs.
WIDELY_ESTABLISHED = 8


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--clones", required=True, help="where each clone is, with {owner} and {name}")
    add("--work", type=Path, required=True, help="folder for exported text, outside any repository")
    add("--counter", type=Path, help="the count_words program; by default it is built")
    options = parser.parse_args()

    books = read_manifest(HERE / "books.tsv", options.clones)
    folders = [export_text(book, options.work, suffixes=BOOK_SUFFIXES) for book in books]
    common = {row[0] for row in read_table(DATA / "words.tsv") if int(row[2]) >= WIDELY_ESTABLISHED}
    rows = [
        row
        for row in count_words(options.counter or build_program("data", "count_words"), folders)
        if row.is_worth_keeping() and row.text > row.code and row.word not in common
    ]
    write_table(DATA / "book_words.tsv", WordRow._fields, rows)
    print(f"{len(rows)} words from {len(books)} books")


if __name__ == "__main__":
    try:
        main()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"build_book_words.py: {error}")
