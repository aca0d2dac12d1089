#!/usr/bin/env python3
"""Measures spelld beside typos, as docs/performance.md describes. Exits with 1 on a missed target."""

import argparse
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import command_rows
import growth_rows
import server_rows
from setting import Row, Setting

BENCHMARKS: dict[str, Callable[[Setting], Iterator[Row]]] = {
    "tree": command_rows.whole_tree,
    "scale": command_rows.ten_times,
    "file": command_rows.one_file,
    "diff": command_rows.diff,
    "growth": growth_rows.growth,
    "start": server_rows.start_up,
    "typing": server_rows.typing,
    "actions": server_rows.code_actions,
    "proxy": server_rows.proxy,
    "memory": server_rows.memory,
}


def main() -> int:
    options = parse_arguments()
    missed = False
    with tempfile.TemporaryDirectory() as temporary:
        programs = {"spelld": options.spelld, "typos": options.typos}
        work = (options.work or Path(temporary)).resolve()
        work.mkdir(parents=True, exist_ok=True)
        setting = Setting(programs, options.tree, options.corpus, work, options.runs)
        print("| measured | figure | at most | met | detail |\n|---|---|---|---|---|")
        for name in options.only or BENCHMARKS:
            for row in BENCHMARKS[name](setting):
                met = row.figure <= row.target
                missed |= not met
                cells = [row.name, f"{row.figure:.3g} {row.unit}", f"{row.target:.3g}"]
                print(
                    "|", " | ".join([*cells, "yes" if met else "NO", row.detail]), "|", flush=True
                )
    return int(missed)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("tree", type=folder, help="about 13 MB of real code, with a C or C++ file of 4,000 lines")
    add("corpus", type=folder, nargs="*", help="500 MB of real code, for scale, file and diff")
    add("--spelld", type=program, default="build/spelld")
    add("--typos", type=program, default="typos")
    add("--only", action="append", choices=BENCHMARKS, help="run this benchmark; may be repeated")
    add("--runs", type=int, default=11, help="how many runs each median is of")
    add("--work", type=Path, help="keep the copied projects here, and use them again")
    return parser.parse_args()


def folder(name: str) -> Path:
    if not Path(name).is_dir():
        raise argparse.ArgumentTypeError(f"no such folder: {name}")
    return Path(name)


def program(name: str) -> str:
    if not (path := shutil.which(name)):
        raise argparse.ArgumentTypeError(f"no such program: {name}")
    return str(Path(path).absolute())


if __name__ == "__main__":
    sys.exit(main())
