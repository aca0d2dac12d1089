"""Copies the trees that a manifest names out of their clones."""

import json
import re
import subprocess
from pathlib import Path
from typing import Any

SOURCE_OR_DOCUMENT = re.compile(r"\.(c|h|cc|cpp|hpp|td|ll|py|rs|go|java|js|ts|md|rst)$")
SKIPPED_FOLDERS = {"thirdparty", "third_party", "vendor", "testdata"}
PEER_SETTINGS = re.compile(r"(^|/)[._]?(typos\.toml|codespellrc|cspell\.[a-z.]+)$")


def check_out_trees(manifest: Path, clones: str, folder: Path) -> list[Path]:
    """The folder of each tree in `manifest`. Those from an earlier run are kept."""
    trees = json.loads(manifest.read_text())
    for name, tree in trees.items():
        if not (folder / name).exists():
            check_out(tree, clones, folder / name)
    return [folder / name for name in trees]


def git_in(repository: str, clones: str) -> list[str]:
    """The start of a git command. `clones` says where each clone is, with {owner} and {name}."""
    owner, name = repository.split("/")
    clone = Path(clones.format(owner=owner, name=name))
    if not clone.is_dir():
        raise SystemExit(f"no clone of {repository} at {clone}")
    return ["git", "-C", str(clone)]


def is_taken(path: str, tree: dict[str, Any]) -> bool:
    """A tree with no `paths` is a whole project, less the settings of other checkers."""
    if "paths" not in tree:
        return not PEER_SETTINGS.search(path)
    return bool(SOURCE_OR_DOCUMENT.search(path)) and not SKIPPED_FOLDERS & set(path.split("/"))


def check_out(tree: dict[str, Any], clones: str, folder: Path) -> None:
    git = git_in(tree["repo"], clones)
    listing = subprocess.check_output(
        [*git, "ls-tree", "-rz", tree["commit"], *tree.get("paths", [])], text=True
    )
    partial = folder.with_name(folder.name + ".partial")
    command = [*git, "cat-file", "--batch"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as reader:
        assert reader.stdin and reader.stdout
        for entry in listing.split("\0")[:-1]:
            details, path = entry.split("\t")
            mode, _, blob = details.split()
            if not (mode.startswith("100") and is_taken(path, tree)):
                continue
            reader.stdin.write(blob.encode() + b"\n")
            reader.stdin.flush()
            size = reader.stdout.readline().split()[-1]
            if size != b"missing":  # A partial clone lacks its largest files.
                (partial / path).parent.mkdir(parents=True, exist_ok=True)
                (partial / path).write_bytes(reader.stdout.read(int(size) + 1)[:-1])
    partial.rename(folder)
