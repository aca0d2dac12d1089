"""Learning the names that projects write only one way."""

import sys
import unittest
from pathlib import Path

TOOL = Path(__file__).resolve().parents[2] / "tools" / "data"
sys.path.insert(0, str(TOOL))

from learn_names import NameRow, count_spellings, find_names
from tables import read_table


def names_in(*projects):
    return list(find_names(count_spellings([text]) for text in projects))


class LearnNamesTest(unittest.TestCase):
    def test_only_running_text_counts(self):
        text = (
            "On **FooBar**, `foobar` and [it](foobar)\n```\nfoobar\n```\n    foobar\nfoobar.org\n"
        )
        self.assertEqual(set(count_spellings([text])), {"On", "FooBar", "and", "it"})

    def test_projects_must_agree_and_each_has_one_vote(self):
        self.assertEqual(names_in(*["FooBar"] * 3), [])
        self.assertEqual(names_in(*["FooBar"] * 5, "Foobar " * 99), [NameRow("FooBar", 5, True)])
        self.assertEqual(names_in(*["FooBar"] * 5, *["Foobar"] * 2), [])

    def test_small_letters_are_counted_apart(self):
        self.assertEqual(names_in(*["FooBar"] * 5, *["foobar"] * 2), [NameRow("FooBar", 5, False)])

    def test_words_and_acronyms_are_no_names(self):
        self.assertEqual(names_in(*["Python HTTP URLs"] * 9), [])

    def test_the_repositories_are_those_of_the_corpus(self):
        corpus = read_table(TOOL / "corpus.tsv")
        self.assertEqual([r for r in read_table(TOOL / "names-corpus.tsv") if r not in corpus], [])
