"""What a parser says about a file: which pieces of it are comments, strings and names."""

import re
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

Kind = Literal["comment", "string", "name"]


class Piece(NamedTuple):
    """In a document, running text is a `comment`, and code or an address is a `string`.

    The offsets count characters. A fix may change nothing that lies outside a `comment`.
    """

    kind: Kind
    begin: int
    end: int


# None if the parser rejects the file.
Pieces = list[Piece] | None


def inside_quotes(text: str, begin: int, end: int) -> Piece:
    """A string literal without its prefix, quotes and suffix."""
    literal = text[begin:end]
    if re.match(r'\w*R"[^\s"(]*\(', literal):
        return Piece("string", begin + literal.index("(") + 1, begin + literal.rindex(")"))
    quote = next(character for character in literal if character in "\"'`")
    return Piece("string", begin + literal.index(quote) + 1, begin + literal.rindex(quote))


def to_characters(text: str, encoding: str) -> Callable[[int], int]:
    """Turns offsets in the code units of `utf-8` or `utf-16-le` into offsets in `text`."""
    if text.isascii():
        return int
    unit = len("a".encode(encoding))
    table = [i for i, char in enumerate(text) for _ in range(len(char.encode(encoding)) // unit)]
    return [*table, len(text)].__getitem__


def comments_between(text: str, tokens: Iterable[tuple[int, int]]) -> list[Piece]:
    """For a lexer that lists every token but comments: whatever it left out that is not blank."""
    comments = []
    covered = 0
    for begin, end in [*sorted(tokens), (len(text), len(text))]:
        if text[covered:begin].strip():
            comments.append(Piece("comment", covered, begin))
        covered = max(covered, end)
    return comments
