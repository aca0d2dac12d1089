"""The wheel. It holds no Python: pip puts the programs themselves in the environment's bin/."""

from collections.abc import Mapping
from pathlib import Path

from members import Member
from platforms import Platform
from project import LICENSE
from wheel_format import write_wheel


def write_python_package(
    folder: Path, version: str, platform: Platform, server: Mapping[str, Member]
) -> Path:
    members = {}
    for name, member in server.items():
        # `data` is the folder above `scripts`, so the programs find share/ and lib/ as usual.
        place = (
            f"scripts/{name.removeprefix('bin/')}" if name.startswith("bin/") else f"data/{name}"
        )
        members[f"spelld-{version}.data/{place}"] = member
    fields = [f"License: {LICENSE}"]
    return write_wheel(folder, "spelld", version, platform.wheel_tags, members, fields)
