#!/usr/bin/env python3
"""Would the checker have made a project's typo-fix commits unnecessary? See docs/accuracy.md."""

import argparse
import json
import re
import subprocess
from collections import Counter, defaultdict
from pathlib import Path

from accuracy import read_table
from checkers import Finding, check
from trees import git_in

WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+(?:['\u2019][a-z]+)?|\S")
NEAR = 12  # A finding for a missing or extra word may start at a neighbour.


def copy_name(fix: dict[str, str]) -> str:
    return f"{fix['repo'].replace('/', '+')}/{fix['commit']}/{fix['path']}"


def copy_out(fix: dict[str, str], clones: str, folder: Path) -> None:
    file = folder / copy_name(fix)
    if not file.exists():
        git = git_in(fix["repo"], clones)
        text = subprocess.check_output([*git, "show", f"{fix['commit']}^:{fix['path']}"])
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text)


def words_of(text: str, fix: dict[str, str]) -> list[str]:
    words = WORD.findall(text.replace("\u2019", "'"))
    return words if fix["kind"] == "case" else [word.lower() for word in words]


def underlines(finding: Finding, fix: dict[str, str]) -> bool:
    if fix["kind"] in ("missing", "extra"):
        near = finding.column is not None and abs(finding.column - int(fix["column"])) <= NEAR
        return near and finding.rule != "spelling"
    flagged = words_of(finding.word, fix)
    return any(word in flagged or word + "'s" in flagged for word in words_of(fix["wrong"], fix))


def corrects(finding: Finding, fix: dict[str, str]) -> bool:
    """Whether one of the first three suggestions makes the maintainers' change."""
    right, wrong, flagged = (
        words_of(text, fix) for text in (fix["right"], fix["wrong"], finding.word)
    )
    offers = [words_of(offer, fix) for offer in finding.suggestions[:3]]
    if right:
        return any(all(word in offer for word in right) for offer in offers)
    return any(offer.count(wrong[0]) < flagged.count(wrong[0]) for offer in offers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="spelld, typos, codespell or cspell: a name or a path")
    parser.add_argument(
        "--files", type=Path, required=True, help="folder for the files, outside any repository"
    )
    parser.add_argument(
        "--clones", default="{name}", help="where each clone is, with {owner} and {name}"
    )
    parser.add_argument(
        "--fixes", type=Path, default=Path(__file__).parent / "replay" / "fixes.tsv"
    )
    parser.add_argument("--mistakes", action="store_true", help="list each miss, with its line")
    options = parser.parse_args()

    fixes = read_table(options.fixes)
    for fix in fixes:
        copy_out(fix, options.clones, options.files)
    by_line: dict[tuple[str, int], list[Finding]] = defaultdict(list)
    for finding in check(options.program, options.files, alone=True):
        by_line[finding.path, finding.line].append(finding)

    total: Counter[str] = Counter()
    caught: Counter[str] = Counter()
    for fix in fixes:
        found = [
            finding
            for finding in by_line[copy_name(fix), int(fix["line"])]
            if underlines(finding, fix)
        ]
        hit = (
            bool(found)
            if fix["kind"] == "nonword"
            else any(corrects(finding, fix) for finding in found)
        )
        total.update((fix["kind"], "all"))
        caught.update((fix["kind"], "all") if hit else ())
        if options.mistakes and not hit:
            line = (options.files / copy_name(fix)).read_bytes().split(b"\n")[int(fix["line"]) - 1]
            text = line.decode(errors="replace")[
                max(0, int(fix["column"]) - 60) : int(fix["column"]) + 60
            ].strip()
            print(
                f"{fix['kind']}\t{fix['wrong']} -> {fix['right']}\t{Path(fix['path']).name}\t{text}"
            )
    print(
        json.dumps(
            {
                kind: {"fixes": count, "caught": round(caught[kind] / count, 3)}
                for kind, count in total.most_common()
            }
        )
    )


if __name__ == "__main__":
    main()
