"""A repository of the corpus, read through git without a work tree."""

import subprocess
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from tables import read_table


@dataclass(frozen=True)
class Repository:
    owner: str
    name: str
    commit: str
    clone: Path

    @property
    def folder_name(self) -> str:
        return f"{self.owner}+{self.name}"

    @property
    def cache_name(self) -> str:
        """Names the files that hold results for this commit."""
        return f"{self.folder_name}@{self.commit}.tsv"

    def git(self, *arguments: str, lines: Iterable[str] = ()) -> bytes:
        """Runs git with `lines` as its input."""
        return subprocess.run(
            ["git", "-C", str(self.clone), *arguments],
            input="".join(line + "\n" for line in lines).encode(),
            stdout=subprocess.PIPE,
            check=True,
        ).stdout

    def files(self) -> dict[str, str]:
        """The blob of each regular file at the commit, by path."""
        listing = self.git("ls-tree", "-r", "-z", self.commit).decode(errors="replace")
        entries = (entry.split("\t", 1) for entry in listing.split("\0") if entry.startswith("100"))
        return {path: details.split()[2] for details, path in entries}

    def sizes(self, blobs: Iterable[str]) -> dict[str, int]:
        """Leaves out the blobs that a partial clone lacks."""
        rows = map(
            str.split, self.git("cat-file", "--batch-check", lines=blobs).decode().splitlines()
        )
        return {row[0]: int(row[2]) for row in rows if row[1] == "blob"}

    def contents(self, blobs: Iterable[str]) -> Iterator[bytes]:
        """The bytes of each blob, in order."""
        output = self.git("cat-file", "--batch", lines=blobs)
        position = 0
        while position < len(output):
            begin = output.index(b"\n", position) + 1
            end = begin + int(output[position:begin].split()[2])
            yield output[begin:end]
            position = end + 1


def read_manifest(manifest: Path, clones: str) -> list[Repository]:
    """`clones` says where each clone is, with {owner} and {name}."""
    repositories = []
    for full_name, commit, _field in read_table(manifest):
        owner, name = full_name.split("/")
        clone = Path(clones.format(owner=owner, name=name))
        if not clone.is_dir():
            raise SystemExit(f"no clone of {full_name} at {clone}")
        repositories.append(Repository(owner, name, commit, clone))
    return repositories
