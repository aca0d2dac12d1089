"""Made-up projects that grow in one way. Ten times the input may cost fifteen times as much."""

import random
import shutil
import string
from collections.abc import Callable, Iterator
from pathlib import Path

from setting import Command, Row, Setting, git, ratio_row

MOST_GROWTH = 15
SENTENCE = "We wait here until the other side has answered.\n"

Files = dict[str, str]


def made_up_words(count: int) -> list[str]:
    """They have one first letter and one length, which is the worst case for finding similar ones."""
    generator = random.Random(count)
    return ["q" + "".join(generator.choices(string.ascii_lowercase, k=9)) for _ in range(count)]


def folders(count: int) -> Files:
    files = {".spelld-words.txt": "\n".join(made_up_words(50 * count))}
    for word in made_up_words(count):
        files |= {f"{word}/.spelld-words.txt": word, f"{word}/a.md": SENTENCE}
    return files


def overrides(count: int) -> Files:
    words = made_up_words(count)
    tables = (f'[[overrides]]\npaths = ["{word}"]\nwords = ["{word}"]\n' for word in words)
    return {
        ".spelld-words.txt": "\n".join(made_up_words(50 * count)),
        "spelld.toml": "".join(tables),
    } | {f"{word}/a.md": SENTENCE for word in words}


def unknown_words(count: int) -> Files:
    return {"a.md": "".join(f"We use the {word} for this.\n" for word in made_up_words(count))}


def ignore_rules(count: int) -> Files:
    rules = "".join(f"*{word}*\n" for word in made_up_words(count))
    return {".gitignore": rules} | {f"part{at % 100}/note{at}.md": SENTENCE for at in range(count)}


def old_and_new_names(count: int) -> Files:
    body = f"// {SENTENCE}" * 20
    names = {"a": "maxLenght", "b": "maxLength"}  # spelld:disable-line
    return {
        f"{start}{at}.c": f"{body}static int {name};\n"
        for start, name in names.items()
        for at in range(count)
    }


# What grows, how to make it, and the larger of its two sizes.
SHAPES: list[tuple[str, Callable[[int], Files], int]] = [
    ("folders that add a word to a long list", folders, 1000),
    ("overrides that add a word to a long list", overrides, 1000),
    ("distinct unknown words in one file", unknown_words, 80_000),
    ("`*word*` lines in .gitignore, and files", ignore_rules, 10_000),
    ("files with a rename's old name, and with its new one", old_and_new_names, 1000),
]


def write(project: Path, files: Files) -> None:
    for name, text in files.items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(text)


def command_for(setting: Setting, shape: Callable[[int], Files], count: int) -> Command:
    project = setting.work / f"{shape.__name__}-{count}"
    shutil.rmtree(project, ignore_errors=True)
    write(project, shape(count))
    git(project, "init")
    if shape is old_and_new_names:
        # The rename is planned, and then refused for its doubts, so no file changes.
        arguments = ["fix", "--interactive", "a0.c"]
        return Command("spelld", project, arguments, setting.empty_cache, answers="1\nq\n")
    return Command("spelld", project, ["check"], setting.empty_cache)


def growth(setting: Setting) -> Iterator[Row]:
    for name, shape, count in SHAPES:
        small, large = setting.medians(
            command_for(setting, shape, count // 10), command_for(setting, shape, count)
        )
        yield ratio_row(f"{count:,} {name}", large.seconds, small.seconds, MOST_GROWTH, "a tenth")
        detail = f"{large.megabytes:.0f} MB against {small.megabytes:.0f} MB"
        yield Row("its memory", large.megabytes / small.megabytes, MOST_GROWTH, "x a tenth", detail)
