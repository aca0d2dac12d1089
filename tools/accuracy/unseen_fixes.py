#!/usr/bin/env python3
"""Lists the fixes that `spelld fix` would make in some projects, one a line, for someone to read.

It changes nothing. Each line has the place, and the source line with each change as [-old-]{+new+}.
"""

import argparse
import difflib
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

CONTEXT_CHARACTERS = 60


def marked(before: str, after: str) -> str:
    """The changed part of a line, with a little of the text on each side."""
    old, new = (re.findall(r"[\w']+|\W", line.strip()) for line in (before, after))
    line = ""
    for tag, i, j, k, m in difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        removed, added = "".join(old[i:j]), "".join(new[k:m])
        line += removed if tag == "equal" else f"[-{removed}-]{{+{added}+}}"
    begin = max(line.find("[-") - CONTEXT_CHARACTERS, 0)
    return re.sub(r"\s+", " ", line[begin : line.rfind("+}") + CONTEXT_CHARACTERS])


def changed_lines(patch: str) -> Iterator[tuple[str, int, str]]:
    """spelld's edits stay within their lines, so the removed and the added lines pair up."""
    for part in re.split(r'^--- "?a/.*\n\+\+\+ "?b/', patch, flags=re.MULTILINE)[1:]:
        path, *lines = part.split("\n")
        number = 0
        removed: list[tuple[int, str]] = []
        for line in lines:
            if line.startswith("@@"):
                number = int(re.findall(r"\d+", line)[0]) - 1
            elif line.startswith("+"):
                at, before = removed.pop(0)
                yield path.strip(), at, marked(before, line[1:])
            elif line.startswith(("-", " ")):
                number += 1
                if line.startswith("-"):
                    removed.append((number, line[1:]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("spelld", type=Path)
    parser.add_argument("projects", nargs="+", type=Path)
    options = parser.parse_args()
    for project in options.projects:
        command = [str(options.spelld.absolute()), "fix", "--dry-run", "--format=brief"]
        run = subprocess.run(command, cwd=project, capture_output=True, check=False)
        if run.returncode not in (0, 1):
            raise SystemExit(run.stderr.decode(errors="replace")[-500:])
        for path, number, line in changed_lines(run.stdout.decode(errors="replace")):
            print(f"{project.name}/{path}:{number}\t{line}")


if __name__ == "__main__":
    main()
