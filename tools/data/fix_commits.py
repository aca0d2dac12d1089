"""Mines the corrections that a repository's maintainers made in their typo-fix commits."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from corrections import Correction, find_corrections
from file_filter import MAX_FILE_BYTES, is_wanted_path, is_wanted_text
from repository import Repository
from tables import read_table, write_table

FIX_MESSAGE = "typo|spelling|mis-?spel|spell.?check|codespell|spello"
# Bounds on the work, in bytes of changed files. A larger commit is an import or a merge.
MAX_COMMIT_BYTES = 25_000_000
MAX_REPOSITORY_BYTES = 300_000_000
# Longer hunks whose lines do not pair up are rewrites.
MAX_REFLOWED_LINES = 6
# A commit that corrects words in a smaller share of its hunks is about something else.
MIN_CORRECTING_SHARE = 0.25

_COMMIT = re.compile(r"^([0-9a-f]{40})\n", re.MULTILINE)
_CHANGED_BLOBS = re.compile(r"^:\d+ 100\d+ (\w+) (\w+) M\t", re.MULTILINE)
_FILE = re.compile(r"^diff --git .*\n", re.MULTILINE)
_FILE_HEADER = re.compile(r"^index (\w+)\.\..*\n--- a/([^\t\n]*)", re.MULTILINE)
_HUNK = re.compile(r"^@@ -(\d+).*\n", re.MULTILINE)


@dataclass(frozen=True)
class Fix:
    line: int  # From 1, in the file as it was. In a reflowed paragraph, its first line.
    wrong: str
    right: str


@dataclass(frozen=True)
class FixedFile:
    """A file as it was before a commit that corrected it."""

    path: str
    blob: str
    text: bytes
    fixes: list[Fix]


def mine_corrections(repository: Repository, work: Path) -> set[Correction]:
    """The result is kept in `work` for later runs on the same commit."""
    cache = work / "corrections" / repository.cache_name
    if not cache.exists():
        fixes = (fix for file in fixed_files(repository) for fix in file.fixes)
        write_table(cache, ["wrong", "right"], {(fix.wrong, fix.right) for fix in fixes})
    return {(wrong, right) for wrong, right in read_table(cache)}


def fixed_files(repository: Repository, budget: int = MAX_REPOSITORY_BYTES) -> Iterator[FixedFile]:
    by_file: dict[tuple[str, str], list[Fix]] = {}
    commits = _fix_commits(repository, budget)
    for _, patch in _diffs(repository, commits, "-p", "-U0", "--full-index"):
        by_file |= _fixes_by_file(patch)
    texts = repository.contents(blob for _, blob in by_file)
    for ((path, blob), fixes), text in zip(by_file.items(), texts, strict=True):
        if len(text) <= MAX_FILE_BYTES and is_wanted_text(path, text):
            yield FixedFile(path, blob, text, fixes)


def _fix_commits(repository: Repository, budget: int) -> list[str]:
    """The commits that mention a typo, newest first, as far as the bounds allow."""
    search = ["--no-merges", "-i", "-E", f"--grep={FIX_MESSAGE}", repository.commit]
    mentions = repository.git("rev-list", *search).decode().split()
    blobs = {
        commit: [blob for pair in _CHANGED_BLOBS.findall(changes) for blob in pair]
        for commit, changes in _diffs(repository, mentions, "--raw")
    }
    sizes = repository.sizes({blob for changed in blobs.values() for blob in changed})
    chosen = []
    for commit, changed in blobs.items():
        if all(blob in sizes for blob in changed):
            size = sum(sizes[blob] for blob in changed) // 2
            if size <= min(MAX_COMMIT_BYTES, budget):
                chosen.append(commit)
                budget -= size
    return chosen


def _diffs(repository: Repository, commits: list[str], *form: str) -> Iterator[tuple[str, str]]:
    """Each commit with its changes to existing files."""
    output = repository.git("diff-tree", "--stdin", "-r", "--diff-filter=M", *form, lines=commits)
    parts = _COMMIT.split(output.decode(errors="replace"))
    return zip(parts[1::2], parts[2::2], strict=True)


def _fixes_by_file(patch: str) -> dict[tuple[str, str], list[Fix]]:
    """The fixes in one commit, by the path and old blob of their file."""
    by_file: dict[tuple[str, str], list[Fix]] = {}
    hunk_count = correcting_count = 0
    for file_patch in _FILE.split(patch):
        header, *parts = _HUNK.split(file_patch)
        match = _FILE_HEADER.search(header)
        if not match or not is_wanted_path(match[2]):
            continue
        first_lines, hunks = map(int, parts[::2]), parts[1::2]
        hunk_count += len(hunks)
        for fixes in filter(None, map(_fixes_in_hunk, first_lines, hunks)):
            correcting_count += 1
            by_file.setdefault((match[2], match[1]), []).extend(fixes)
    return by_file if correcting_count >= MIN_CORRECTING_SHARE * hunk_count else {}


def _fixes_in_hunk(first_line: int, hunk: str) -> list[Fix]:
    lines = hunk.split("\n")
    removed = [line[1:] for line in lines if line.startswith("-")]
    added = [line[1:] for line in lines if line.startswith("+")]
    if len(removed) != len(added):
        if not removed or not added or max(len(removed), len(added)) > MAX_REFLOWED_LINES:
            return []
        removed, added = [" ".join(removed)], [" ".join(added)]
    return [
        Fix(line, wrong, right)
        for line, corrections in enumerate(map(find_corrections, removed, added), first_line)
        for wrong, right in corrections
    ]
