"""The build backend of pyproject.toml, for the pinned hooks of .pre-commit-hooks.yaml.

pre-commit runs `pip install .` in its clone of `rev`. This compiles nothing. It gives pip an empty
package that needs the spelld wheel of exactly that clone's version.
"""

from pathlib import Path

from project import source_version
from wheel_format import write_wheel


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> str:
    version = source_version()
    fields = [f"Requires-Dist: spelld=={version}"]
    folder = Path(wheel_directory)
    return write_wheel(folder, "spelld-pre-commit", version, ["any"], {}, fields).name
