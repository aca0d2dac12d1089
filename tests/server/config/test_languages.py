"""Other languages, with the installed German and Polish (ISO 8859-2) Hunspell dictionaries."""

import os
import unicodedata
import unittest
from pathlib import Path

from sandbox import SandboxTest

GERMAN = """\
// Diese Funktion berechnet die Größe des Puffers und gibt das Ergebnis zurück.
// Alle Zeilen, die die Adresse enthalten, hängt sie an eine Liste an.
// Das Verzeichniss wird nähmlich erst beim Öffnen geprüft.
"""
POLISH = """\
# Ta funkcja zwraca długość łańcucha, a on zapisuje ją w pamięci.
# To jest plik, ktury leży obok, a jego długosć jest znana.
"""

# CI must have them, so there these tests run, and fail if a dictionary is missing.
needs_real_dictionaries = unittest.skipUnless(
    os.environ.get("CI")
    or all(Path(f"/usr/share/hunspell/{name}.dic").exists() for name in ("de_DE", "pl_PL")),
    "install hunspell-de-de and hunspell-pl",
)


class LanguagesTest(SandboxTest):
    def check(self, settings, name, text):
        self.write("spelld.toml", settings)
        self.write(name, text)
        return {finding["word"]: finding["suggestions"] for finding in self.findings(name)}

    def write_dictionary(self, stem, encoding, codec, word):
        self.write(f"{stem}.aff", f"SET {encoding}\n")
        self.write(f"{stem}.dic", f"1\n{word}\n".encode(codec))

    def test_entries_with_a_dot_or_a_hyphen_are_looked_up_whole(self):
        entries = ["zzgl.", "Dipl.-Kffr.", "porte-monnaie", "c'est-à-dyre"]
        self.write("xx.aff", "SET UTF-8\n")
        self.write("xx.dic", "\n".join(["4", *entries, ""]))
        settings = "languages = ['./xx']\nlevel = 'strict'"
        text = "We use zzgl. and Dipl.-Kffr. for the “porte-monnaie”, c'est-à-dyre a purse.\n"
        self.assertEqual(self.check(settings, "a.md", text), {})
        text = "We use zzgl and Kffr. for the monnaie or the porte-monnaye.\n"
        self.assertLessEqual({"zzgl", "monnaie", "monnaye"}, {*self.check(settings, "a.md", text)})

    @needs_real_dictionaries
    def test_german_by_each_form_of_its_name(self):
        for name in ("de", "de-DE", "de_de"):
            with self.subTest(name):
                found = self.check(f"languages = ['{name}']", "a.c", GERMAN)
                self.assertEqual(list(found), ["Verzeichniss", "nähmlich"])
                self.assertEqual(found["nähmlich"][0], "nämlich")

    @needs_real_dictionaries
    def test_accents_written_as_two_characters(self):
        found = self.check("languages = ['de']", "a.c", unicodedata.normalize("NFD", GERMAN))
        self.assertEqual(list(found), ["Verzeichniss", "na\u0308hmlich"])

    @needs_real_dictionaries
    def test_polish_in_its_own_encoding_beside_german(self):
        found = self.check("languages = ['de', 'pl']", "a.md", GERMAN + POLISH)
        self.assertEqual(list(found), ["Verzeichniss", "nähmlich", "ktury", "długosć"])
        self.assertEqual((found["ktury"][0], found["długosć"][0]), ("który", "długość"))

    @needs_real_dictionaries
    def test_english_keeps_its_corrections_and_its_jargon(self):
        text = (
            "// Diese Zeile sollte recieve aufrufen und danach warten.\n\n"
            "// Copyright 2020 Ilsabet Vorquandt\n\n"
            "// Take a naïve copy of the mutex and then call frobnicatorize.\n"
        )
        found = self.check("languages = ['de']", "a.c", text)
        self.assertEqual({word: fixes[0] for word, fixes in found.items()}, {"recieve": "receive"})

    @needs_real_dictionaries
    def test_comments_in_german_and_identifiers_in_english(self):
        text = "// Die Adresse wird hier gespeichert.\nint homeAdresse = 0;\n"
        self.assertEqual(self.check("languages = ['de']", "a.c", text), {})
        self.check("languages = ['de']\nidentifier-languages = ['en']", "a.c", text)
        self.assertEqual([(f["line"], f["word"]) for f in self.findings("a.c")], [(2, "Adresse")])

    def test_a_dictionary_by_path_or_in_dicpath(self):
        self.write_dictionary("lists/xx_YY", "microsoft-cp1251", "cp1251", "память")
        self.env["DICPATH"] = f"{self.home}:{self.root / 'lists'}"
        for name in ("lists/xx_YY.dic", "./lists/xx_YY", "xx"):
            with self.subTest(name):
                found = self.check(f"languages = ['{name}']", "a.c", "// память паямть\n")
                self.assertEqual(list(found), ["паямть"])

    def test_a_missing_dictionary_says_how_to_get_it(self):
        self.write("spelld.toml", "\nlanguages = ['xx-YY']")
        run = self.spelld("check")
        self.assertEqual(run.returncode, 2)
        self.assertRegex(run.stderr, "spelld.toml:2: .*`xx-YY`.*hunspell-xx.*DICPATH")

    def test_one_english_alone_is_enforced(self):
        expected = {"['en-US']": ["colour"], "['en-GB']": ["color"], "['en-US', 'en-GB']": []}
        for languages, words in expected.items():
            with self.subTest(languages):
                found = self.check(f"languages = {languages}", "a.c", "// The colour or color.\n")
                self.assertEqual(list(found), words)
