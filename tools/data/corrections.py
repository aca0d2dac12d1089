"""Finds the words that were respelled between two versions of a few lines."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

Correction = tuple[str, str]

# A line with more words than this is data, and slow to compare.
MAX_WORDS = 300
# Shorter words differ by one letter from too many variable names, so they count only in sentences.
MIN_LETTERS_IN_CODE = 4
# The lengths from which one, two and three edits still leave a word recognizable.
LETTERS_FOR_EDITS = (2, 5, 8)

# The parts of camelCase and snake_case names too. Accented letters stay in their word.
_WORD = re.compile(r"[A-Z]?[a-z\u00c0-\u024f]+(?:'[a-z]+)?|[A-Z]+(?![a-z])")


def find_corrections(before: str, after: str) -> list[Correction]:
    """Lower-case (wrong, right) pairs; none if the text was rewritten rather than corrected."""
    before, after = before.replace("\u2019", "'"), after.replace("\u2019", "'")
    old, new = _words(before), _words(after)
    if max(len(old), len(new)) > MAX_WORDS:
        return []
    corrections = []
    unchanged = 0
    for kind, begin, end, new_begin, new_end in SequenceMatcher(
        None, old, new, False
    ).get_opcodes():
        if kind == "equal":
            unchanged += end - begin
        elif kind == "replace":
            replaced = _pair_up(old[begin:end], new[new_begin:new_end])
            corrections += [pair for pair in replaced if _is_correction(*pair, after.lower())]
    mostly_kept = 3 * (unchanged + len(corrections)) >= 2 * len(old)
    return corrections if mostly_kept else []


def edit_distance(first: str, second: str) -> int:
    """Counts insertions, deletions, replacements and swaps of neighbours."""
    rows = [list(range(len(second) + 1))]
    for i, letter in enumerate(first):
        row = [i + 1]
        for j, other in enumerate(second):
            cost = min(row[j] + 1, rows[i][j + 1] + 1, rows[i][j] + (letter != other))
            if i and j and letter == second[j - 1] and other == first[i - 1]:
                cost = min(cost, rows[i - 1][j - 1] + 1)
            row.append(cost)
        rows.append(row)
    return rows[-1][-1]


def _words(text: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(text)]


def _pair_up(old: list[str], new: list[str]) -> Iterator[Correction]:
    if len(old) == len(new):
        yield from zip(old, new, strict=True)
    elif len(new) == 2 and old == ["".join(new)]:
        yield old[0], " ".join(new)


def _is_correction(wrong: str, right: str, after: str) -> bool:
    if wrong == right or not (wrong + right).isascii():
        return False
    if " " in right:
        return right in after  # Otherwise only the style of a name changed.
    shorter, longer = sorted([len(wrong), len(right)])
    if shorter == 1:
        return {wrong, right} == {"a", "an"} and _is_in_sentence(right, after)
    if longer < MIN_LETTERS_IN_CODE and not _is_in_sentence(right, after):
        return False
    return edit_distance(wrong, right) <= sum(longer >= length for length in LETTERS_FOR_EDITS)


def _is_in_sentence(word: str, text: str) -> bool:
    return re.search(rf"[a-z,.] {word} [a-z]", text) is not None
