#!/usr/bin/env python3
"""Shows that `spelld fix` changes nothing but comments in C and C++ files.

Fixes a temporary copy of each folder, and has Clang, which shares no code with spelld's lexer, list
the tokens of each changed file before and after. Exits with 1 if any token but a comment differs.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

C_FAMILY = {".c", ".cc", ".cpp", ".cxx", ".h", ".hh", ".hpp", ".hxx", ".def", ".inc", ".cu", ".cl"}
TOKEN_END = re.compile(rb"\tLoc=<<stdin>:\d+:\d+>\n")


def tokens_without_comments(clang: str, source: bytes) -> list[bytes]:
    """White space counts as tokens, so lines and preprocessor directives must stay as they were."""
    command = [clang, "-cc1", "-dump-raw-tokens", "-x", "c++", "-std=c++20", "-"]
    dump = subprocess.run(command, input=source, capture_output=True, check=True).stderr
    tokens = TOKEN_END.split(dump)
    if len(tokens) < 2:
        sys.exit(f"{clang} listed no tokens")
    return [token for token in tokens if not token.startswith(b"comment '")]


def compare(spelld: str, clang: str, folder: Path) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "copy")
        shutil.copytree(folder, copy, symlinks=True)
        run = subprocess.run([spelld, "fix", copy], stdout=subprocess.PIPE, check=False)
        if run.returncode not in (0, 1):
            sys.exit(f"spelld could not fix a copy of {folder}")
        changed = tokens = damaged = 0
        for path in sorted(folder.rglob("*")):
            if path.suffix not in C_FAMILY or not path.is_file():
                continue
            before, after = path.read_bytes(), (copy / path.relative_to(folder)).read_bytes()
            if before == after:
                continue
            expected = tokens_without_comments(clang, before)
            changed += 1
            tokens += len(expected)
            if tokens_without_comments(clang, after) != expected:
                damaged += 1
                print(f"{path}: tokens differ")
    print(f"{folder}: {changed} C and C++ files changed, {tokens} tokens, {damaged} files differ")
    return damaged == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--spelld", default="build/spelld")
    parser.add_argument("--clang", default="clang")
    options = parser.parse_args()
    results = [compare(options.spelld, options.clang, folder) for folder in options.folders]
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
