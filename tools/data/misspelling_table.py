"""Merges the corrections of all repositories into the rows of misspellings.tsv."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from corrections import Correction
from tables import read_table

_ONE_WORD = re.compile(r"[a-z']+")


class MisspellingRow(NamedTuple):
    wrong: str
    right: str
    projects: int


def merge_corrections(mined: Iterable[set[Correction]], fix_pairs: Path) -> list[MisspellingRow]:
    """`mined` has a set for each repository; `fix_pairs` has pairs that were mined elsewhere."""
    projects = Counter(correction for corrections in mined for correction in corrections)
    for wrong, right, _kind, count in read_table(fix_pairs):
        if _ONE_WORD.fullmatch(wrong):
            # The two sources may share projects, so their counts are not added.
            projects[wrong, right] = max(projects[wrong, right], int(count))
    return [MisspellingRow(wrong, right, count) for (wrong, right), count in projects.items()]
