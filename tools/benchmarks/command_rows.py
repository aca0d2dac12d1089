"""The benchmarks of `spelld check`."""

import shutil
from collections.abc import Collection, Iterator
from pathlib import Path

from setting import MEGABYTE, SAMPLE_SUFFIXES, Row, Setting, files_in, git, ratio_row, spelld, typos

CHANGED_FILES = 10
COMMENT_MARKS = dict.fromkeys([*SAMPLE_SUFFIXES, ".go", ".rs", ".ts"], "//") | {".py": "#"}


def append_comment(path: Path) -> None:
    with path.open("a") as file:
        file.write(
            f"{COMMENT_MARKS[path.suffix]} We wait here until the other side has answered.\n"
        )


def files_to_change(project: Path, suffixes: Collection[str]) -> list[Path]:
    sources = [path for path in files_in(project) if path.suffix in suffixes]
    return [sources[number * len(sources) // CHANGED_FILES] for number in range(CHANGED_FILES)]


def whole_tree(setting: Setting) -> Iterator[Row]:
    tree = setting.tree
    originals = {path: path.read_bytes() for path in files_to_change(tree, COMMENT_MARKS)}

    def check_and_edit() -> None:
        setting.run(spelld(tree, before=setting.empty_cache))
        for path in originals:
            append_comment(path)

    ours, spelling, second, theirs = setting.medians(
        spelld(tree, before=setting.empty_cache),
        spelld(tree, "--rule=spelling", before=setting.empty_cache),
        spelld(tree, before=check_and_edit),
        typos(tree),
    )
    for path, text in originals.items():
        path.write_bytes(text)
    yield ratio_row("whole tree, empty cache", ours.seconds, theirs.seconds, 1 / 1.5)
    yield Row("its memory", ours.megabytes, 100, "MB")
    yield ratio_row("the same, spelling only", spelling.seconds, theirs.seconds, 1 / 2)
    yield ratio_row("a second run, ten files changed", second.seconds, theirs.seconds, 1 / 10)


def ten_times(setting: Setting) -> Iterator[Row]:
    small, large = setting.medians(
        spelld(setting.tree, before=setting.empty_cache),
        spelld(setting.project(10 * setting.tree_size), before=setting.empty_cache),
    )
    yield ratio_row("ten times as much code", large.seconds, small.seconds, 11, "the tree")
    # Vocabulary grows with about the 0.7th power of the text, and 10 ** 0.7 is 5.
    detail = f"{large.megabytes:.0f} MB against {small.megabytes:.0f} MB"
    yield Row("its memory", large.megabytes / small.megabytes, 5, "x the tree", detail)


def one_file(setting: Setting) -> Iterator[Row]:
    project = setting.project(100 * MEGABYTE)
    path = Path(shutil.copy(setting.sample, project))
    setting.empty_cache()
    ours, theirs = setting.medians(spelld(project, path.name), typos(project, path.name))
    yield ratio_row("one file of a 100 MB project, warm cache", ours.seconds, theirs.seconds, 3)
    ours, theirs = setting.medians(
        spelld(project, path.name, before=lambda: append_comment(path)), typos(project, path.name)
    )
    yield ratio_row("the same, just edited", ours.seconds, theirs.seconds, 3)
    path.unlink()


def diff(setting: Setting) -> Iterator[Row]:
    project = setting.project(500 * MEGABYTE)
    git(project, "add", "--all")
    git(project, "commit", "--allow-empty", "--message=Start")
    for path in files_to_change(project, SAMPLE_SUFFIXES):
        append_comment(path)
    ours, theirs = setting.medians(
        spelld(project, "--diff", before=setting.empty_cache),
        typos(setting.project(100 * MEGABYTE)),
    )
    name = "--diff in 500 MB, empty cache"
    yield ratio_row(name, ours.seconds, theirs.seconds, 1, "typos on 100 MB")
