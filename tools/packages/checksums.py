"""SHA256SUMS, as `sha256sum --check` reads it."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

CHECKSUMS = "SHA256SUMS"


def digest_of(path: Path, algorithm: str = "sha256") -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, algorithm).hexdigest()


def write_checksums(folder: Path, names: Iterable[str]) -> Path:
    lines = [f"{digest_of(folder / name)}  {name}\n" for name in sorted(names)]
    path = folder / CHECKSUMS
    path.write_bytes("".join(lines).encode())
    return path
