"""The files that go into a wheel or an npm package."""

from pathlib import Path
from typing import NamedTuple


class Member(NamedTuple):
    content: bytes
    executable: bool = False

    @property
    def mode(self) -> int:
        return 0o755 if self.executable else 0o644


def members_of(prefix: Path) -> dict[str, Member]:
    """An installed tree. Neither format has links, so a link becomes a copy."""
    names = sorted(
        path.relative_to(prefix).as_posix() for path in prefix.rglob("*") if path.is_file()
    )
    # By folder, since Windows has no modes to read.
    return {
        name: Member((prefix / name).read_bytes(), name.startswith(("bin/", "lib/")))
        for name in names
    }
