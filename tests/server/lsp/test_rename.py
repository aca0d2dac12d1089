"""Renaming without clangd."""

from lsp_client import ServerTest, capabilities

RENAME = "Rename 'maxLenght' to 'maxLength'"
HEADER = "extern int maxLenght;\n"
USER = "int twice() { return 2 * maxLenght; }\n"


def fixed(text):
    return text.replace("maxLenght", "maxLength")


class OneFileTest(ServerTest):
    def test_every_use_and_mention_changes_but_no_address_or_longer_name(self):
        kept = '#include "maxLenght.h"\nint maxLenghts; // https://a.org/maxLenght\n'
        text = '// See maxLenght.\nint maxLenght = 1;\nauto s = "\\nmaxLenght";\n' + USER
        client = self.start()
        document = client.open(self.write("a.cpp", kept + text))
        client.await_index()
        for place in ["maxLenght = 1", "Lenght.\n"]:
            [best] = [action for action in document.actions(place) if action.get("isPreferred")]
            self.assertEqual(best["title"], RENAME)
            self.assertFalse([t for t in document.titles(place) if t.startswith("Change")])
        client.perform(best)
        self.assertEqual(document.text, kept + fixed(text))
        self.assertEqual(client.questions(), [])

    def test_all_misspelled_parts_are_corrected(self):
        document = self.start().open_text("int recieve_buffer_lenght;\n")
        document.fix("lenght", "Rename")
        self.assertEqual(document.text, "int receive_buffer_length;\n")

    def test_never_a_keyword_or_a_name_in_use(self):
        client = self.start()
        for text, word, taken in [
            ("int maxLenght, maxLength;\n", "Lenght", "'maxLength'"),
            ("int retrun;\n", "retrun", "'return'"),
        ]:
            titles = client.open_text(text).titles(word)
            self.assertIn(f"Add '{word}' to your words", titles)
            self.assertFalse([title for title in titles if taken in title])
        mentioned = client.open_text("int maxLenght; // Not maxLength yet.\n")
        self.assertIn(RENAME, mentioned.titles("Lenght"))


class ManyFilesTest(ServerTest):
    def open_header(self, declared=None):
        client = self.start(declared)
        document = client.open(self.write("a.h", HEADER))
        if declared != {}:
            client.await_index()
        return client, document

    def test_the_action_counts_the_files_and_changes_them_all(self):
        for declared in [None, {}]:
            self.write("b.cpp", "\ufeff/* é😀 */ " + USER)
            self.write("c.py", "lib.maxLenght\r\n")
            client, document = self.open_header(declared)
            action = document.action("Lenght", RENAME)
            if declared is None:
                self.assertEqual(action["title"], RENAME + " in 3 files (this one and 2 others)")
            self.assertNotIn("isPreferred", action)
            client.perform(action)
            self.assertEqual(document.text, fixed(HEADER))
            self.assertEqual(self.read("b.cpp"), fixed("\ufeff/* é😀 */ " + USER))
            self.assertEqual(self.read("c.py"), "lib.maxLength\r\n")

    def test_unsaved_uses_count(self):
        other_path = self.write("b.cpp", "int one;\n")
        client, document = self.open_header()
        other = client.open(other_path)
        other.append(USER)
        document.fix("Lenght", RENAME + " in 2 files")
        self.assertEqual(other.text, "int one;\n" + fixed(USER))

    def test_a_clash_in_another_file_changes_nothing(self):
        self.write("b.cpp", "int maxLength;\n" + USER)
        client, document = self.open_header()
        self.assertFalse(document.fix("Lenght", RENAME))
        client.await_message("already in use in b.cpp")
        self.assertEqual(document.text, HEADER)

    def test_a_clash_through_an_include_changes_nothing(self):
        for header, source, opened, taker in [
            ("#define maxLength 8\n", "static int maxLenght;\n", "b.cpp", "a.h"),
            (HEADER, "static int maxLength;\n", "a.h", "b.cpp"),
        ]:
            self.write("a.h", header)
            self.write("b.cpp", '#include "a.h"\n' + source)
            client = self.start()
            document = client.open(self.root / opened)
            self.assertFalse(document.fix("Lenght", RENAME))
            client.await_message(f"already in use in {taker}")
            self.assertEqual(document.text, self.read(opened))

    def test_the_new_name_in_unrelated_code_is_asked_about(self):
        self.write("b.cpp", "int maxLength;\n")
        client, document = self.open_header()
        self.assertFalse(document.fix("Lenght", RENAME))
        self.assertIn("'maxLength' is already a name in b.cpp", client.questions()[0])
        self.assertEqual(document.text, HEADER)
        client.choice = "Rename anyway"
        self.assertTrue(document.fix("Lenght", RENAME))
        self.assertEqual(document.text, fixed(HEADER))

    def test_uses_that_the_index_leaves_out_are_asked_about(self):
        self.write("spelld.toml", 'exclude = ["old/"]\n')
        self.write("old/b.cpp", USER)
        client, document = self.open_header()
        client.choice = "Replace everywhere"
        document.fix("Lenght", RENAME)
        self.assertIn("old/b.cpp:1", client.questions()[0])
        self.assertEqual((document.text, self.read("old/b.cpp")), (fixed(HEADER), fixed(USER)))

    def test_the_client_routes_it_through_another_server(self):
        self.write("b.cpp", USER)
        client, document = self.open_header(capabilities(experimental={"spelld": {"rename": True}}))
        edit = {"range": document.range(11, 20), "newText": "maxLength"}
        client.handlers["spelld/rename"] = lambda _: {"edit": {"changes": {document.uri: [edit]}}}
        action = document.action("Lenght", RENAME, hasRenameProvider=True)
        self.assertEqual((action["title"], action["isPreferred"]), (RENAME, True))
        self.assertFalse(client.perform(action))
        self.assertIn("b.cpp:1", client.questions()[0])
        self.assertEqual(document.text, HEADER)
        self.assertEqual(client.received("spelld/rename")[0]["position"], edit["range"]["start"])

        client.handlers["spelld/rename"] = lambda _: None
        self.assertTrue(document.fix("Lenght", RENAME + " in 2 files"))
        self.assertEqual((document.text, self.read("b.cpp")), (fixed(HEADER), fixed(USER)))

    def test_an_edit_during_the_question_is_not_overwritten(self):
        self.write("b.cpp", USER)
        client, document = self.open_header()

        def edit_then_agree(_):
            document.replace(0, 0, "\n\n")
            self.write("b.cpp", "\n" + USER)
            return {"title": "Replace everywhere"}

        client.handlers["window/showMessageRequest"] = edit_then_agree
        argument = document.action("Lenght", RENAME)["command"]["arguments"][0]
        self.assertTrue(client.execute("spelld.rename", {**argument, "reach": "expected"}))
        self.assertEqual(document.text, "\n\n" + fixed(HEADER))
        self.assertEqual(self.read("b.cpp"), "\n" + fixed(USER))
