"""Runs each checker on a folder, and gives the lines that it reports."""

import json
import re
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

Line = tuple[str, int]


def run(folder: Path, *command: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def lines_in(output: str) -> set[Line]:
    places = re.findall(r"(?m)^(?:\./)?([^:\n]+):(\d+):", output)
    return {(path, int(line)) for path, line in places}


def spelld(program: str, folder: Path) -> tuple[set[Line], list[str]]:
    """Also gives spelld's warnings."""
    done = run(folder, program, "check", "--no-project", "--level=strict", "--format=json")
    if done.returncode not in (0, 1):
        raise SystemExit(f"spelld failed: {done.stderr}")
    findings = map(json.loads, done.stdout.splitlines())
    warnings = [line for line in done.stderr.splitlines() if "warning" in line]
    return {(finding["path"], finding["line"]) for finding in findings}, warnings


# The other checkers are told to read hidden files, as spelld does.


def codespell(folder: Path, paths: list[str]) -> set[Line]:
    # `skip` means one thing in a walk and another for named files. spelld honours both.
    walked = lines_in(run(folder, "codespell", "--check-hidden").stdout)
    return walked & lines_in(run(folder, "codespell", "--check-hidden", "--", *paths).stdout)


def typos(folder: Path, _paths: list[str]) -> set[Line]:
    return lines_in(run(folder, "typos", "--hidden", "--format=brief").stdout)


def cspell(folder: Path, _paths: list[str]) -> set[Line]:
    options = ["--dot", "--no-progress", "--no-summary", "--no-color", "--continue-on-error"]
    return lines_in(run(folder, "cspell", "lint", *options, "**").stdout)


@dataclass(frozen=True)
class Checker:
    name: str
    check: Callable[[Path, list[str]], set[Line]]
    own_files: list[str]
    # Files that hold its settings only if they mention its name.
    shared_files: list[str]

    def settings_in(self, folder: Path) -> list[Path]:
        own = [path for glob in self.own_files for path in sorted(folder.glob(glob))]
        shared = [folder / name for name in self.shared_files if (folder / name).is_file()]
        mention = re.compile(rf'[\[.]{self.name}[\].]|"{self.name}": *\{{')
        return own + [path for path in shared if mention.search(path.read_text(errors="replace"))]


CHECKERS = [
    Checker("codespell", codespell, [".codespellrc"], ["pyproject.toml", "setup.cfg"]),
    Checker("typos", typos, ["typos.toml", "[._]typos.toml"], ["pyproject.toml", "Cargo.toml"]),
    Checker(
        "cspell", cspell, ["c[sS]pell.*", ".c[sS]pell.*", ".config/cspell.*"], ["package.json"]
    ),
]
