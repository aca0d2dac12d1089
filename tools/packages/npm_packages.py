"""The npm packages: one for each platform, and `spelld`, which starts the one that npm chose."""

import gzip
import io
import json
import tarfile
from collections.abc import Mapping
from pathlib import Path

from members import Member
from platforms import PLATFORMS, Platform, npm_file_name
from project import DESCRIPTION, LICENSE, SOURCE, SUMMARY

LAUNCHERS = Path(__file__).with_name("npm")
PROGRAMS = ("spelld", "spelld-clangd")
# Some tools take a time of zero for a missing one, and zip cannot store a time before 1980.
FIXED_TIME = 946_684_800


def write_main_package(folder: Path, version: str) -> Path:
    manifest = {
        "description": SUMMARY,
        "bin": {program: f"{program}.js" for program in PROGRAMS},
        "engines": {"node": ">=16"},
        "optionalDependencies": {platform.npm_name: version for platform in PLATFORMS.values()},
    }
    members = {
        path.name: Member(path.read_bytes(), path.stem in PROGRAMS)
        for path in sorted(LAUNCHERS.glob("*.js"))
    }
    return write_package(folder, "spelld", version, manifest, members)


def write_platform_package(
    folder: Path, version: str, platform: Platform, server: Mapping[str, Member]
) -> Path:
    manifest = {
        "description": f"The programs of the package spelld, for {platform.name}",
        "os": [platform.node_os],
        "cpu": [platform.node_cpu],
        # Yarn would otherwise keep the programs in a zip file, where they cannot run.
        "preferUnplugged": True,
    }
    return write_package(folder, platform.npm_name, version, manifest, server)


def write_package(
    folder: Path,
    name: str,
    version: str,
    manifest: Mapping[str, object],
    members: Mapping[str, Member],
) -> Path:
    manifest = {"name": name, "version": version, "license": LICENSE, **manifest}
    files = {
        "package.json": Member(f"{json.dumps(manifest, indent=2)}\n".encode()),
        "README.md": Member(DESCRIPTION.read_bytes()),
        "LICENSE": Member((SOURCE / "LICENSE").read_bytes()),
        **members,
    }
    path = folder / npm_file_name(name, version)
    with (
        gzip.GzipFile(path, "wb", compresslevel=6, mtime=FIXED_TIME) as compressed,
        tarfile.open(fileobj=compressed, mode="w") as archive,
    ):
        for member_name, member in files.items():
            entry = tarfile.TarInfo(f"package/{member_name}")
            entry.size, entry.mode, entry.mtime = len(member.content), member.mode, FIXED_TIME
            archive.addfile(entry, io.BytesIO(member.content))
    return path
