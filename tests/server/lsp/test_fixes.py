"""Fixes to text that something else may depend on."""

import ast
import json

from lsp_client import ServerTest

TYPO = "// We recieve the message.\n"
FIXED = "// We receive the message.\n"
SAVE = {"only": ["source.fixAll"]}


class FixTest(ServerTest):
    def open_file(self, name, text):
        self.client = self.start()
        document = self.client.open(self.write(name, text))
        self.client.await_index()
        return document


class SafeFixTest(FixTest):
    def test_a_save_and_the_command_make_the_fixes_of_the_command_line(self):
        self.write("spelld.toml", "")
        self.write("expected.json", '{"seperate": 1}\n')
        text = TYPO + "// We keep a seperate count of them.\n"
        document = self.open_file("a.cpp", text)
        [action] = document.actions(0, **SAVE)
        self.assertNotIn("command", action)
        self.client.perform(action)
        saved = document.text
        document.set_text(text)
        self.assertEqual(self.client.execute("spelld.fixAll", {"uri": document.uri}), 1)
        self.spelld("fix", "a.cpp")
        self.assertEqual(
            [saved, document.text, self.read("a.cpp")], [text.replace(TYPO, FIXED)] * 3
        )

    def test_unsaved_text_in_another_document_can_depend_on_a_word(self):
        document = self.open_file("a.cpp", TYPO)
        other = self.client.open(self.write("b.py", ""))
        other.append('assert "recieve" in source\n')
        self.assertEqual(document.actions(0, **SAVE), [])
        other.close()
        self.assertEqual(len(document.actions(0, **SAVE)), 1)

    def test_a_cell_is_not_held_back_by_its_own_saved_notebook(self):
        text = "# We recieve the message.\n"
        cells = [{"cell_type": "code", "source": [text]}]
        notebook = self.write("a.ipynb", json.dumps({"cells": cells}))
        client = self.start()
        cell = client.open_text(text, "python", f"vscode-notebook-cell:{notebook}#one")
        self.assertEqual(client.execute("spelld.fixAll", {"uri": cell.uri}), 1)

    def test_a_save_changes_no_other_file(self):
        self.write("b.md", "See [there](a.md#how-we-recieve-mail).\n")
        document = self.open_file("a.md", "# How we recieve mail\n")
        self.assertEqual(document.actions(0, **SAVE), [])

    def test_a_menu_gets_a_command_which_says_if_nothing_is_safe(self):
        document = self.open_file("a.cpp", TYPO)
        action = document.action("recieve", "Fix all")
        self.assertNotIn("edit", action)
        dependant = self.write("expected.json", '{"recieve": 1}\n')
        self.assertEqual(self.client.perform(action), 0)
        self.client.await_message("No fix in this file is safe")
        dependant.unlink()
        self.assertEqual((self.client.perform(action), document.text), (1, FIXED))

    def test_the_settings_can_forbid_them_and_leave_quick_fixes(self):
        self.write("spelld.toml", "fix = false\n")
        document = self.open_file("a.cpp", TYPO)
        self.assertEqual(document.actions(0, **SAVE), [])
        self.assertEqual(self.client.execute("spelld.fixAll", {"uri": document.uri}), 0)
        self.assertNotIn("Fix all safe spelling mistakes", document.titles("recieve"))
        document.fix("recieve", "Change to")
        self.assertEqual(document.text, FIXED)


class CorrectionTest(FixTest):
    def test_each_place_gets_the_suggestion_that_is_escaped_for_it(self):
        text = "# It doesnt work.\na = 'it doesnt work here'\nb = \"it doesnt work there\"\n"
        for start in [text.index("doesnt"), text.index("doesnt work here")]:
            document = self.open_file("a.py", text)
            document.fix(start, "Change all 3")
            values = [assignment.value.value for assignment in ast.parse(document.text).body]
            self.assertEqual(values, ["it doesn't work here", "it doesn't work there"])
            self.assertTrue(document.text.startswith("# It doesn't work.\n"))

    def test_a_heading_takes_its_underline_and_links_along(self):
        self.write("b.md", "See [there](a.md#what-has-occured).\n")
        text = "What has occured\n================\n\nIt has occured, and has occured again.\n"
        document = self.open_file("a.md", text)
        self.assertIn("Change all 2 in this file to 'occurred'", document.titles("occured,"))
        self.assertTrue(document.fix("occured", "Change to 'occurred'"))
        self.assertTrue(document.text.startswith("What has occurred\n=================\n"))
        self.assertEqual(self.read("b.md"), "See [there](a.md#what-has-occurred).\n")

    def test_a_table_stays_aligned_or_the_user_is_asked(self):
        table = (
            "| what            | when |\n|-----------------|------|\n| it has occured  | now  |\n"
        )
        document = self.open_file("a.md", table)
        document.fix("occured", "Change to 'occurred'")
        self.assertEqual(document.text, table.replace("occured ", "occurred"))

        full = table.replace("it has occured ", "all has occured")
        document.set_text(full)
        self.assertFalse(document.fix("occured", "Change to 'occurred'"))
        self.assertIn("a.md:3", self.client.questions()[0])
        self.assertEqual(document.text, full)
        self.client.choice = "Change anyway"
        self.assertTrue(document.fix("occured", "Change to 'occurred'"))
        self.assertEqual(document.text, full.replace("occured", "occurred"))

        titles = self.start({}).open(self.write("b.md", full)).titles("occured")
        self.assertIn("Add 'occured' to your words", titles)
        self.assertNotIn("Change to 'occurred'", titles)

    def test_a_lone_word_in_a_string_changes_by_itself_if_no_file_has_that_name(self):
        text = 'first = "recieve"\nsecond = "recieve"\n'
        document = self.open_file("a.py", text)
        self.assertTrue(document.fix("recieve", "Change to 'receive'"))
        self.assertEqual(document.text, text.replace("recieve", "receive", 1))
        self.assertEqual(self.client.questions(), [])
