"""The parsers that do not say where in the file a piece of text was.

Each word of the file is swapped for a code of the same length that stands nowhere else. Where a
code then turns up in the parser's result shows what its word is.
"""

import html.parser
import itertools
import json
import re
import string
import subprocess
import tempfile
import tomllib
from collections.abc import Iterator
from pathlib import Path

from pieces import Piece, Pieces

WORD = r"(?<![A-Za-z0-9\\])[A-Za-z]{3,}(?![A-Za-z0-9])"
GAP = re.compile(r"[ ,']+(?:[A-Za-z]{1,2}[ ,']+)*")
SHORT_WORDS_BEFORE = re.compile(r"(?:\b[A-Za-z]{1,2}[ ,']+)*$")
SHORT_WORDS_AFTER = re.compile(r"(?:[ ,']+[A-Za-z]{1,2}\b)* ?")


class CodedText:
    def __init__(self, text: str, syntax: str):
        """What matches the pattern `syntax` means something to the parser, and is not swapped."""
        self.original = text
        self.places: dict[str, tuple[int, int]] = {}
        self.taken = set(re.findall("[a-z]+", text.lower()))
        self.codes: dict[int, Iterator[tuple[str, ...]]] = {}
        self.text = re.sub(f"{syntax}|(?P<word>{WORD})", self.swap, text, flags=re.MULTILINE)

    def swap(self, match: re.Match[str]) -> str:
        if not match["word"]:
            return match[0]
        length = len(match[0])
        codes = self.codes.setdefault(
            length, itertools.product(string.ascii_lowercase[::-1], repeat=length)
        )
        code = next(code for code in map("".join, codes) if code not in self.taken)
        self.places[code] = match.span()
        return code

    def codes_in(self, result: str) -> set[str]:
        return set(re.findall("[A-Za-z]+", result)) & self.places.keys()

    def pieces(self, comment_codes: set[str]) -> list[Piece]:
        """Joins words of one kind that follow each other as in a sentence."""
        text = self.original
        pieces: list[Piece] = []
        for code, (begin, end) in self.places.items():
            is_comment = code in comment_codes
            last = pieces[-1] if pieces else None
            if (
                last
                and (last.kind == "comment") == is_comment
                and GAP.fullmatch(text, last.end, begin)
            ):
                pieces[-1] = Piece("comment" if is_comment else "string", last.begin, end)
            else:
                pieces.append(Piece("comment" if is_comment else "name", begin, end))
        return [with_short_words(text, it) if it.kind == "comment" else it for it in pieces]


def with_short_words(text: str, piece: Piece) -> Piece:
    """Words that are too short for a code go with their neighbours."""
    before = SHORT_WORDS_BEFORE.finditer(text, max(piece.begin - 20, 0), piece.begin)
    after = SHORT_WORDS_AFTER.finditer(text, piece.end)
    return Piece(piece.kind, next(before).start(), next(after).end())


def toml(text: str) -> Pieces:
    coded = CodedText(text, r"\b(?:true|false|inf|nan)\b")
    try:
        values = json.dumps(tomllib.loads(coded.text), default=str, ensure_ascii=False)
    except tomllib.TOMLDecodeError:
        return None
    return coded.pieces(coded.places.keys() - coded.codes_in(re.sub(r"\\.", " ", values)))


def cmake(text: str) -> Pieces:
    """Has CMake trace the file, with every command renamed to one that does nothing."""
    command = r"\w+(?=\s*\()"
    coded = CodedText(text, command)
    script = re.sub(command, lambda name: "_" * len(name[0]), coded.text)
    names = {"_" * len(name) for name in re.findall(command, coded.text)}
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "file").write_bytes(script.encode())
        definitions = "".join(f"function({name})\nendfunction()\n" for name in names)
        Path(scratch, "main").write_text(
            f"cmake_policy(VERSION 3.20)\n{definitions}include(./file)"
        )
        arguments = ["cmake", "--trace", "-P", "main"]
        run = subprocess.run(arguments, cwd=scratch, capture_output=True, text=True, check=False)
    if run.returncode != 0:
        return None
    traced = re.sub(r"^\S+\(\d+\):  ", "", run.stderr, flags=re.MULTILINE)
    return coded.pieces(coded.places.keys() - coded.codes_in(traced))


def commit_message(text: str) -> Pieces:
    """Running text is what Git keeps of a message, without its trailers."""

    def git(*arguments: str, message: str) -> str:
        command = ["git", *arguments]
        return subprocess.check_output(command, input=message.encode()).decode()

    coded = CodedText(text, r"^Signed-off-by:")
    above_scissors = re.split(r"(?m)^# -+ >8 -+$", coded.text)[0]
    kept = git("stripspace", "--strip-comments", message=above_scissors)
    trailers = git("interpret-trailers", "--parse", message=kept)
    return coded.pieces(coded.codes_in(kept) - coded.codes_in(trailers))


class RunningText(html.parser.HTMLParser):
    """Collects what a reader of a page sees as prose, and the page's comments."""

    CODE = frozenset(("code", "pre", "script", "style", "kbd", "samp", "tt", "var", "textarea"))

    def __init__(self, page: str):
        super().__init__()
        self.open_code: list[str] = []
        self.prose: list[str] = []
        self.attributes: list[str] = []
        self.feed(page)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in self.CODE:
            self.open_code.append(tag)
        for name, value in attrs:
            (self.prose if name == "alt" else self.attributes).append(value or "")

    def handle_endtag(self, tag: str) -> None:
        if tag in self.open_code:
            del self.open_code[self.open_code.index(tag) :]

    def handle_data(self, data: str) -> None:
        if not self.open_code:
            self.prose.append(data)

    handle_comment = handle_data


def markdown(text: str) -> Pieces:
    front_matter = re.match(r"\ufeff?(---|\+\+\+)\r?\n(?:.*?\n)??\1(?=\r?\n)", text, re.DOTALL)
    labels = re.findall(r"^[ >]*(\[[^]^\n][^]\n]*\]):", text, re.MULTILINE)
    label = "(?i:" + "|".join([*map(re.escape, labels), r"\[\^\w+\]"]) + r")(?!\(|\[[^]])"
    coded = CodedText(text, rf"{label}|</?\w+|&\w+;|\w+://|www\.|\balt=|\[CDATA\[")
    command = ["cmark-gfm", "--unsafe", "-e", "table", "-e", "autolink"]
    source = coded.text[front_matter.end() if front_matter else 0 :]
    source = re.sub(r"(?m)^\[\^\w+\]:", "1:", source)  # Or a footnote would define a link.
    run = subprocess.run(command, input=source.encode(), stdout=subprocess.PIPE, check=True)
    page = RunningText(run.stdout.decode())
    # The text of a bare URL is also its address.
    prose = coded.codes_in(" ".join(page.prose)) - coded.codes_in(" ".join(page.attributes))
    uses = [Piece("string", use.start() + 1, use.end() - 1) for use in re.finditer(label, text)]
    return coded.pieces(prose) + uses
