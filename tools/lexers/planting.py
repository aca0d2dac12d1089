"""Plants typos in a file, and finds what a fix then changed."""

import difflib
import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from pieces import Piece

# Words around a typo, so that it reads as English and spelld is as willing to fix it as it can be.
PHRASE = " so we {} it"
# Where a phrase can go without changing the syntax: after a word, or else before a blank.
AFTER_WORD = re.compile(r".*(?<![\w\\$%@&{<-])[A-Za-z]{2,}(?=[\s.,;!?\"']|$)")
BEFORE_BLANK = re.compile(r".*[^\s\\](?= )")
NAME = re.compile(r"[A-Za-z_]\w{2,}")


class Planted(NamedTuple):
    text: str
    # For each character of `text`, the initial of its piece's kind, or a blank.
    kinds: str
    comment_typos: list[str]
    other_typos: int


def places(text: str, piece: Piece) -> Iterator[tuple[int, int, str]]:
    """The ranges that get a typo, each with the pattern to write there."""
    if piece.kind == "name":
        if NAME.fullmatch(text, piece.begin, piece.end):
            yield piece.begin, piece.end, "{}"
        return
    for line in re.compile(r"[^\r\n]+").finditer(text, piece.begin, piece.end):
        match = AFTER_WORD.match(text, *line.span()) or BEFORE_BLANK.match(text, *line.span())
        if match and not (line.start() == 0 and text.startswith("#!")):
            yield match.end(), match.end(), PHRASE


def plant(text: str, pieces: list[Piece], typos: list[str]) -> Planted:
    """Each place gets another typo, since spelld leaves a typo alone that is also a name."""
    initials = [" "] * len(text)
    for kind, begin, end in pieces:
        initials[begin:end] = kind[0] * (end - begin)
    kinds = "".join(initials)
    wanted = sorted((*place, piece.kind) for piece in pieces for place in places(text, piece))
    if len(wanted) > len(typos):
        raise ValueError(f"{len(wanted)} places for {len(typos)} typos: lower --max-bytes")
    parts, new_kinds, comment_typos, copied = [], [], [], 0
    for (begin, end, pattern, kind), typo in zip(wanted, typos):
        if begin < copied:
            continue
        parts += [text[copied:begin], pattern.format(typo)]
        new_kinds += [kinds[copied:begin], kind[0] * len(parts[-1])]
        comment_typos += [typo] if kind == "comment" else []
        copied = end
    return Planted(
        "".join(parts) + text[copied:],
        "".join(new_kinds) + kinds[copied:],
        comment_typos,
        len(parts) // 2 - len(comment_typos),
    )


def changed_words(before: str, after: str) -> Iterator[tuple[int, int]]:
    """The ranges of `before` that differ in `after`. No fix adds a line or takes one away."""
    offset = 0
    for old, new in itertools.zip_longest(before.split("\n"), after.split("\n"), fillvalue=""):
        if old != new:
            old_words, new_words = (re.findall(r"[A-Za-z]+| +|.", line) for line in (old, new))
            starts = list(itertools.accumulate(map(len, old_words), initial=offset))
            matcher = difflib.SequenceMatcher(None, old_words, new_words, autojunk=False)
            for change, first, last, _, _ in matcher.get_opcodes():
                if change != "equal":
                    yield starts[first] - (first == last), starts[last]
        offset += len(old) + 1


def harms(planted: Planted, fixed: str) -> Iterator[str]:
    """Each change outside a comment, as its line's number and the planted text around it."""
    text = planted.text
    for begin, end in changed_words(text, fixed):
        kinds = set(planted.kinds[begin:end])
        # spelld may change the blanks between columns, to keep a table aligned.
        realigns = text[begin:end].isspace() and "s" not in kinds and text[begin - 1] != "\n"
        if kinds != {"c"} and not realigns:
            before, after = text[:begin].split("\n"), text[end:].partition("\n")[0]
            yield f"{len(before)}: {before[-1][-60:]}«{text[begin:end]}»{after[:30].rstrip()}"
