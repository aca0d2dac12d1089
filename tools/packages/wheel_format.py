"""Writes a wheel. pre-commit runs this with the user's Python, which may be as old as 3.9."""

import base64
import csv
import hashlib
import io
import stat
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from members import Member
from project import DESCRIPTION, SOURCE, SUMMARY

UNIX = 3


def write_wheel(
    folder: Path,
    name: str,
    version: str,
    tags: Sequence[str],
    members: Mapping[str, Member],
    fields: Sequence[str],
) -> Path:
    """`tags` name the platforms, and `fields` are more lines for the metadata."""
    stem = f"{name.replace('-', '_')}-{version}"
    info = f"{stem}.dist-info"
    metadata = [
        "Metadata-Version: 2.1",
        f"Name: {name}",
        f"Version: {version}",
        f"Summary: {SUMMARY}",
        *fields,
        "Description-Content-Type: text/markdown",
        "",
        *DESCRIPTION.read_text(encoding="utf-8").splitlines(),
    ]
    wheel = [
        "Wheel-Version: 1.0",
        "Generator: spelld",
        f"Root-Is-Purelib: {'true' if 'any' in tags else 'false'}",
        *(f"Tag: py3-none-{tag}" for tag in tags),
    ]
    files = {
        **members,
        f"{info}/licenses/LICENSE": Member((SOURCE / "LICENSE").read_bytes()),
        f"{info}/METADATA": text_of(metadata),
        f"{info}/WHEEL": text_of(wheel),
    }
    files[f"{info}/RECORD"] = record_of(files, f"{info}/RECORD")

    path = folder / f"{stem}-py3-none-{'.'.join(tags)}.whl"
    with zipfile.ZipFile(path, "w") as archive:
        for member_name, member in files.items():
            entry = zipfile.ZipInfo(member_name)
            entry.create_system = UNIX
            # pip keeps a mode only if it is that of a regular file.
            entry.external_attr = (stat.S_IFREG | member.mode) << 16
            archive.writestr(entry, member.content, zipfile.ZIP_DEFLATED)
    return path


def text_of(lines: Sequence[str]) -> Member:
    return Member("".join(f"{line}\n" for line in lines).encode())


def record_of(files: Mapping[str, Member], own_name: str) -> Member:
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    for name, member in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(member.content).digest())
        rows.writerow([name, f"sha256={digest.decode().rstrip('=')}", len(member.content)])
    rows.writerow([own_name, "", ""])
    return Member(text.getvalue().encode())
