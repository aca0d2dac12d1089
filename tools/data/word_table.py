"""Sums the word counts of all repositories into the rows of words.tsv."""

import subprocess
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

# A word used this often, in this many files, is part of a project's vocabulary and no lone slip.
ESTABLISHED_USES = 5
ESTABLISHED_FILES = 2
# Each repository's count is raised to this power, so that one project cannot dominate the sum.
DAMPING = 0.75


class WordRow(NamedTuple):
    word: str
    projects: int
    established: int
    text: int
    code: int
    capitalized: int

    def is_worth_keeping(self) -> bool:
        return self.projects > 1 or self.established > 0


def count_words(counter: Path, folders: Iterable[Path]) -> list[WordRow]:
    """Each folder holds one repository's text; `counter` is the count_words program."""
    totals: defaultdict[str, _Totals] = defaultdict(_Totals)
    for folder in folders:
        for word, *counts in _run_counter(counter, folder):
            totals[word].add_repository(*map(int, counts))
    return [total.row(word) for word, total in totals.items()]


def _run_counter(counter: Path, folder: Path) -> Iterator[list[str]]:
    return map(str.split, subprocess.check_output([counter, folder], text=True).splitlines())


@dataclass(slots=True)
class _Totals:
    projects: int = 0
    established: int = 0
    text: int = 0
    code: int = 0
    capitalized_text: float = 0

    def add_repository(self, files: int, text: int, code: int, capitalized: int) -> None:
        self.projects += 1
        self.established += text + code >= ESTABLISHED_USES and files >= ESTABLISHED_FILES
        self.code += round(code**DAMPING)
        if text:
            damped = round(text**DAMPING)
            self.text += damped
            self.capitalized_text += damped * capitalized / text

    def row(self, word: str) -> WordRow:
        percentage = round(100 * self.capitalized_text / self.text) if self.text else 0
        return WordRow(word, self.projects, self.established, self.text, self.code, percentage)
