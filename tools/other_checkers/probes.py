"""Makes up the files and lines that put one configuration to the test.

The settings are read only roughly, line by line. A probe that misses its aim does no harm, because
the checkers' own answers are what is compared.
"""

import re
from collections.abc import Iterator
from pathlib import Path

PATH_KEYS = {"skip", "extend-exclude", "extend-glob", "ignorePaths", "filename", "glob"}
KEY = re.compile(r"""\s*[-{]?\s*["']?([\w.$-]+)["']?\s*[:=](.*)""")
TOKEN = re.compile(r"""(?:\{[^{}"' ]*\}|\[[\w!^-]+\]|[^\s,"'\[\]])+""")
SETTINGS_NAME = re.compile(r"codespellrc|typos\.toml|cspell\.")
SHARED_FILES = {"pyproject.toml", "setup.cfg", "Cargo.toml"}
MOST_WORDS = 200
# Every file gets some words too, in case a setting accepts them for some files only.
WORDS_IN_EVERY_FILE = 12

# Each checker reports the misspelling in each of these lines, unless a setting hides it.
COMMENTS = ["// We recieve the data here.", "# We recieve the data here."]  # spelld:disable-line
SURROUNDINGS = [
    "We `{}` the data.",
    'We "{}" the data.',
    "We [{}](page) the data.",
    "<b>We {} the data.</b>",
    "We {} the data. # spellchecker:disable-line",
    "We {} the data. // spellchecker:disable-line",
    "We {} [sic] the data.",
    "Copyright 2020: we {} the data.",
]
MISSPELLING = COMMENTS[0].split()[2]
COMMON_FILES = "c h cpp hpp rs py go js ts json yaml toml sh md txt rst html css tex pl proto po"


def text_of(file: Path) -> str:
    """Leaves out other tools' sections, whose words would crowd out the checker's."""
    text = file.read_text(errors="replace")
    if file.name not in SHARED_FILES:
        return text
    sections = re.split(r"(?m)^(?=\[)", text)
    return "".join(part for part in sections if re.match(r"\[.*(codespell|typos)", part))


def settings_in(text: str) -> Iterator[tuple[str, str]]:
    """Each piece of a value, with the key that it is under."""
    key = ""
    for line in text.splitlines():
        if line.lstrip().startswith(("#", "//", ";")):
            continue
        if found := KEY.match(line):
            key, line = found[1].rpartition(".")[2], found[2]
        yield from ((key, token) for token in TOKEN.findall(line.split(" #")[0]) if token != "-")


def choices_of(glob: str) -> Iterator[str]:
    if group := re.search(r"\{([^{}]*)\}|[@+?!]?\(([^()]*)\)", glob):
        for choice in re.split("[,|]", group[1] or group[2] or "")[:3]:
            yield from choices_of(glob[: group.start()] + choice + glob[group.end() :])
    else:
        yield glob


def paths_near(glob: str) -> Iterator[str]:
    """Paths that the glob matches, and paths that it matches only if it is read another way."""
    for choice in choices_of(glob.lstrip("!")):
        plain = re.sub(r"\[[!^]?(.)[^]]*\]", r"\1", choice).replace("?", "q")
        for deep, star in [("", "one"), ("one/two", "one"), ("one", "one/two")]:
            parts = plain.replace("**", deep).replace("*", star).split("/")
            path = "/".join(part for part in parts if part.strip("."))
            if path and ".git" not in parts and not SETTINGS_NAME.search(path):
                name = path if Path(path).suffix else f"{path}/notes.md"
                yield from (name, f"inner/{name}", f"{name}.md")


def line_with(word: str) -> str:
    return f"We use the {word} for this."


def probes_for(folder: Path, settings_files: list[Path]) -> dict[str, list[str]]:
    """The lines of each file to check, by its path."""
    paths = [f"source/main.{extension}" for extension in COMMON_FILES.split()]
    paths += ["Dockerfile", "Makefile"]
    if (folder / ".ignore").is_file():
        for _, glob in settings_in(text_of(folder / ".ignore")):
            paths += paths_near(glob)
    words: list[str] = []
    unread = list(settings_files)
    for file in unread:
        for key, token in settings_in(text_of(file)):
            named = (file.parent / token[:200]).resolve()
            if key in PATH_KEYS:
                paths += paths_near(token)
            elif named.is_file() and named.is_relative_to(folder) and named not in unread:
                unread.append(named)
            elif re.fullmatch("[A-Za-z_]{3,}", token):
                words.append(token)
    words = list(dict.fromkeys(words))[-MOST_WORDS:]
    some = words[:: max(1, len(words) // WORDS_IN_EVERY_FILE)]
    lines = COMMENTS + [f"{mark} {line_with(word)}" for word in some for mark in ("//", "#")]
    probes = dict.fromkeys(paths, lines)
    cases = dict.fromkeys(case for word in words for case in (word, word.lower(), word.title()))
    probes["source/words.md"] = [line_with(word) for word in cases]
    probes["source/patterns.md"] = [line.format(MISSPELLING) for line in SURROUNDINGS]
    return probes
