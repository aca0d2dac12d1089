#!/usr/bin/env python3
"""Holds spelld's lexers against each language's real parser.

The parser says where the comments, strings and names of a file are. A typo is planted in every name
and in every line of every string and comment, and `spelld fix` is run on the result. A language
passes if nothing but comments changed (in a document: running text), and if a good share of the
typos in comments were fixed, so that doing nothing does not pass. Exits with 1 if one fails.
"""

import argparse
import hashlib
import json
import random
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from languages import LANGUAGES, Language
from parser_programs import read
from pieces import Piece, Pieces
from planting import PHRASE, harms, plant

MISSPELLINGS = Path(__file__).parents[2] / "spell/data/misspellings.tsv"
# Comments also hold code and directives, which spelld rightly leaves alone.
LEAST_SHARE_FIXED = 0.5


@dataclass
class Result:
    files: int = 0
    rejected: int = 0
    # Files in which no typo of a comment was fixed, mostly because the lexer was in doubt.
    untouched: int = 0
    other_typos: int = 0
    comment_typos: int = 0
    fixed: int = 0
    harms: list[str] = field(default_factory=list)

    def passes(self) -> bool:
        return not self.harms and self.fixed > LEAST_SHARE_FIXED * self.comment_typos

    def __str__(self) -> str:
        return (
            f"{'passes' if self.passes() else 'FAILS'}: {len(self.harms)} harms in "
            f"{self.files} files with {self.other_typos} typos outside comments; fixed "
            f"{self.fixed / max(self.comment_typos, 1):.1%} of {self.comment_typos} in comments, "
            f"none in {self.untouched} files; the parser rejected {self.rejected} more files"
        )


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())


def fix(spelld: str, folder: Path) -> None:
    """Files are named one by one, so that spelld skips none as generated."""
    names = sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    command = [spelld, "fix", "--no-project", "--quiet", "--format=brief", *map(str, names)]
    run = subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, check=False)
    if run.returncode not in (0, 1):
        sys.exit(f"spelld could not fix the files in {folder}")


def fixable_typos(spelld: str) -> list[str]:
    """The known misspellings that spelld fixes unseen in the phrase that is planted."""
    rows = re.findall(r"^([a-z]{6,})\t[a-z]+\t", MISSPELLINGS.read_text(), re.MULTILINE)
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "typos.c")
        path.write_text("".join(f"// It is late,{PHRASE.format(typo)}.\n" for typo in rows))
        fix(spelld, path.parent)
        left = set(path.read_text().split())
    typos = sorted(set(rows) - left)
    if not typos:
        sys.exit("spelld fixes no typo at all")
    return typos


def choose_files(folders: list[Path], language: Language, limit: int, size: int) -> dict[str, Path]:
    """A fixed random choice of distinct UTF-8 files, by a neutral name made from their content."""
    endings = tuple(language.endings.split())
    found = [path for folder in folders for path in folder.rglob("*")]
    paths = sorted(path for path in found if path.name.endswith(endings) and path.is_file())
    random.Random(0).shuffle(paths)
    chosen: dict[str, Path] = {}
    for path in paths:
        if len(chosen) < limit and 0 < path.stat().st_size <= size:
            content = path.read_bytes()
            if content.decode(errors="replace").encode() == content:
                ending = next(filter(path.name.endswith, endings))
                digest = hashlib.sha256(content).hexdigest()[:16]
                chosen[digest + ("" if ending.startswith(".") else "/") + ending] = path.absolute()
    return chosen


def parse(language: Language, files: dict[str, Path], cache: Path) -> dict[str, Pieces]:
    if missing := [name for name in files if not (cache / name).exists()]:
        with tempfile.TemporaryDirectory() as scratch:
            answers = language.parser([files[name] for name in missing], Path(scratch))
            for name, pieces in zip(missing, answers, strict=True):
                write(cache / name, json.dumps(pieces))
    stored = {name: json.loads((cache / name).read_text()) for name in files}
    return {name: rows and [Piece(*row) for row in rows] for name, rows in stored.items()}


def check(
    spelld: str, files: dict[str, Path], parsed: dict[str, Pieces], typos: list[str], folder: Path
) -> Result:
    folder.mkdir(parents=True)
    planted = {}
    for name, pieces in parsed.items():
        if pieces is not None:
            start = int(name[:8], 16) % len(typos)
            planted[name] = plant(read(files[name]), pieces, typos[start:] + typos[:start])
            write(folder / name, planted[name].text)
    fix(spelld, folder)
    result = Result(files=len(planted), rejected=len(files) - len(planted))
    for name, before in planted.items():
        after = read(folder / name)
        left = set(re.findall("[a-z]+", after))
        fixed = sum(typo not in left for typo in before.comment_typos)
        result.fixed += fixed
        result.untouched += fixed == 0 and bool(before.comment_typos)
        result.comment_typos += len(before.comment_typos)
        result.other_typos += before.other_typos
        result.harms += [f"{files[name]}:{harm}" for harm in harms(before, after)]
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--spelld", default="build/spelld", type=Path)
    parser.add_argument("--language", action="append", choices=LANGUAGES, help="default: all")
    parser.add_argument("--files", default=2200, type=int, help="at most so many of a language")
    parser.add_argument("--max-bytes", default=30000, type=int, help="leave larger files out")
    parser.add_argument("--cache", type=Path, help="keep the parsers' answers in this folder")
    parser.add_argument("--keep", type=Path, help="leave the fixed copies in this new folder")
    options = parser.parse_args()
    spelld = str(options.spelld.resolve())
    typos = fixable_typos(spelld)
    results = []
    for name in options.language or LANGUAGES:
        files = choose_files(options.folders, LANGUAGES[name], options.files, options.max_bytes)
        if files or options.language:
            with tempfile.TemporaryDirectory() as scratch:
                cache = (options.cache or Path(scratch, "answers")) / name
                parsed = parse(LANGUAGES[name], files, cache)
                result = check(spelld, files, parsed, typos, (options.keep or Path(scratch)) / name)
            print(*result.harms, f"{name} {result}", sep="\n", flush=True)
            results.append(result)
    sys.exit(0 if results and all(result.passes() for result in results) else 1)


if __name__ == "__main__":
    main()
