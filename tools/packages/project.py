"""What every package says about spelld."""

import re
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
SUMMARY = "A spell checker and language server for source code"
LICENSE = "Apache-2.0"
DESCRIPTION = Path(__file__).with_name("description.md")


def source_version() -> str:
    text = (SOURCE / "CMakeLists.txt").read_text(encoding="utf-8")
    found = re.search(r"^project\(spelld VERSION (\d+\.\d+\.\d+)\b", text, re.MULTILINE)
    if not found:
        raise ValueError("CMakeLists.txt gives no version")
    return found[1]
