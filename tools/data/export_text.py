"""Copies a bounded, even sample of a repository's own text into a folder."""

import hashlib
import shutil
from pathlib import Path

from file_filter import CORPUS_SUFFIXES, MAX_FILE_BYTES, is_wanted_path, is_wanted_text
from repository import Repository
from tables import write_table

# Enough to show a project's vocabulary, while the largest projects weigh no more than the rest.
MAX_REPOSITORY_BYTES = 16_000_000


def export_text(
    repository: Repository,
    work: Path,
    budget: int = MAX_REPOSITORY_BYTES,
    suffixes: set[str] = CORPUS_SUFFIXES,
) -> Path:
    """Returns the folder, which is kept from an earlier run on the same commit."""
    folder = work / "text" / repository.folder_name
    listing = work / "files" / repository.cache_name
    if listing.exists():
        return folder
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)

    files = choose_files(repository, budget, suffixes)
    exported = []
    for path, text in zip(files, repository.contents(files.values()), strict=True):
        if is_wanted_text(path, text):
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(text)
            exported.append((path, len(text)))
    write_table(listing, ["path", "bytes"], exported)
    return folder


def choose_files(
    repository: Repository, budget: int, suffixes: set[str] = CORPUS_SUFFIXES
) -> dict[str, str]:
    """Blobs by path, each once. Taking paths in the order of their hashes favours no folder."""
    files = {
        path: blob for path, blob in repository.files().items() if is_wanted_path(path, suffixes)
    }
    sizes = repository.sizes(files.values())
    chosen = {}
    for path in sorted(files, key=lambda path: hashlib.sha256(path.encode()).digest()):
        size = sizes.pop(files[path], None)
        if size is not None and size <= min(MAX_FILE_BYTES, budget):
            chosen[path] = files[path]
            budget -= size
    return chosen
