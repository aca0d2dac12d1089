#!/usr/bin/env python3
"""Lists where spelld and codespell, typos or cspell disagree about what a configuration ignores.

Each folder holds one project's settings and the files that they name. Made-up files are checked
twice by each program, without the settings and with them. A line counts if the two programs agree
on it without the settings. The other checkers must be on the PATH. Exits with 1 on a disagreement.
"""

import argparse
import re
import shutil
import sys
import tempfile
from itertools import groupby
from pathlib import Path

from probes import probes_for
from programs_compared import CHECKERS, Checker, spelld

MOST_SHOWN = 6


def write_probes(probes: dict[str, list[str]], configured: Path, bare: Path) -> list[str]:
    """Leaves out a probe whose path is taken. Gives the paths of the others."""
    written = []
    for path, lines in probes.items():
        file = configured / path
        if file.exists() or any(parent.is_file() for parent in file.parents):
            continue
        for root in (configured, bare):
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_text("\n".join(lines) + "\n")
        written.append(path)
    return written


def compare(folder: Path, checker: Checker, program: str, scratch: Path) -> int:
    """Prints the disagreements, and gives how many files have one; 1 if the checker failed."""
    configured, bare = scratch / "configured", scratch / "bare"
    shutil.copytree(folder, configured, ignore=shutil.ignore_patterns(".git", ".gitignore"))
    for settings in checker.settings_in(configured):
        # With this setting codespell would fix the probes, and report none.
        settings.write_bytes(re.sub(rb"(?m)^write-changes.*", b"", settings.read_bytes()))
    for root in (configured, bare):
        (root / ".git").mkdir(parents=True)
    probes = probes_for(folder, checker.settings_in(folder))
    paths = write_probes(probes, configured, bare)

    ours_before, theirs_before = spelld(program, bare)[0], checker.check(bare, paths)
    ours, warnings = spelld(program, configured)
    theirs = checker.check(configured, paths)
    if not theirs:
        print(f"{folder.name}: {checker.name} reports nothing, so it may have refused its settings")
        return 1
    every_line = {(path, 1 + at) for path in paths for at in range(len(probes[path]))}
    counted = every_line - (ours_before ^ theirs_before)
    changed = counted & (theirs ^ theirs_before)
    differing = groupby(sorted(counted & (ours ^ theirs)), key=lambda line: line[0])
    files = [list(lines) for _, lines in differing]

    print(
        f"{folder.name}, {checker.name}: the settings change {len(changed)} of {len(counted)} "
        f"lines; disagreement in {len(files)} of {len(paths)} files"
    )
    for warning in warnings:
        print(f"  {warning}")
    for lines in files[:MOST_SHOWN]:
        path, number = lines[0]
        reporter = "spelld" if lines[0] in ours else checker.name
        print(f"  only {reporter} reports {path} ({len(lines)}): {probes[path][number - 1]}")
    return len(files)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", metavar="FOLDER")
    parser.add_argument("--spelld", type=Path, default=Path("build/spelld"))
    options = parser.parse_args()
    results = []
    for folder in map(Path.resolve, options.folders):
        checkers = [checker for checker in CHECKERS if checker.settings_in(folder)]
        if not checkers:
            parser.error(f"{folder} holds no other checker's settings")
        for checker in checkers:
            if not shutil.which(checker.name):
                parser.error(f"{checker.name} is not on the PATH")
            with tempfile.TemporaryDirectory() as scratch:
                program = str(options.spelld.absolute())
                results.append(compare(folder, checker, program, Path(scratch)))
    print(f"{results.count(0)} of {len(results)} configurations show no disagreement")
    return int(any(results))


if __name__ == "__main__":
    sys.exit(main())
