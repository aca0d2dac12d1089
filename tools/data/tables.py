"""Tab-separated files with a header line."""

from collections.abc import Iterable, Sequence
from pathlib import Path


def read_table(path: Path) -> list[list[str]]:
    """The rows below the header."""
    return [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()[1:]]


def write_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Sorts the rows. The file appears whole or not at all, so that a stopped run can resume."""
    lines = ["\t".join(header), *sorted("\t".join(map(str, row)) for row in rows)]
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(path.name + ".partial")
    partial.write_text("\n".join(lines) + "\n", encoding="utf-8")
    partial.replace(path)
