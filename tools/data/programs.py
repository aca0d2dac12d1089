"""Builds the C++ programs that the scripts run."""

import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def build_program(folder: str, name: str) -> Path:
    """`folder` is the one under tools/ that holds its source."""
    subprocess.run(["cmake", "--preset", "release", "--log-level=WARNING"], cwd=ROOT, check=True)
    build = ["cmake", "--build", "--preset", "release", "--target", name]
    subprocess.run(build, cwd=ROOT, check=True)
    return ROOT / "build" / "tools" / folder / name
