"""The parsers that are Python libraries, and say where each token is."""

import ast
import io
import keyword
import re
import tokenize
import warnings

import yaml  # type: ignore[import-untyped, unused-ignore]
from pieces import Piece, Pieces, comments_between, inside_quotes


def python(text: str) -> Pieces:
    """A string that is a whole statement has no effect, and counts as a comment."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text)
            tokens = list(tokenize.generate_tokens(io.StringIO(text).readline))
    except (SyntaxError, ValueError, tokenize.TokenError):
        return None
    docstrings = {
        (node.lineno, node.col_offset)
        for node in ast.walk(tree)
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    }
    lines = [0, *(match.end() for match in re.finditer("\n|$", text))]
    pieces = []
    for token in tokens:
        begin, end = (lines[line - 1] + column for line, column in (token.start, token.end))
        kind = tokenize.tok_name[token.type]
        if kind == "COMMENT":
            pieces.append(Piece("comment", begin, end))
        elif kind == "STRING":
            string = inside_quotes(text, begin, end)
            pieces.append(string._replace(kind="comment") if token.start in docstrings else string)
        elif kind == "FSTRING_MIDDLE":
            pieces.append(Piece("string", begin, end))
        elif kind == "NAME" and not keyword.iskeyword(token.string):
            pieces.append(Piece("name", begin, end))
    return pieces


def yaml_pieces(text: str) -> Pieces:
    try:
        tokens = list(yaml.scan(text))
        list(yaml.parse(text))
    except yaml.YAMLError:
        return None
    ranges, strings = [], []
    for token in tokens:
        begin, end = token.start_mark.index, token.end_mark.index
        if isinstance(token, yaml.ScalarToken):
            if token.style in ("|", ">"):  # A comment may follow on the line of the `|`.
                header, _, body = text[begin:end].partition("\n")
                ranges.append((begin, begin + len(header.split()[0])))
                begin = end - len(body)
            strings.append(Piece("string", begin, end))
        ranges.append((begin, end))
    return comments_between(text, ranges) + strings
