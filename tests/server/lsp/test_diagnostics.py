import random

from lsp_client import CODECS, ServerTest, capabilities

TYPO = "// We recieve the message.\n"


class DiagnosticsTest(ServerTest):
    def test_a_diagnostic_in_each_encoding(self):
        for encoding, start in [("utf-8", 14), ("utf-16", 11), ("utf-32", 10)]:
            client = self.start(capabilities(encoding=encoding))
            [found] = client.open_text("int a;\r// § 😀 we recieve it\r\n").diagnostics()
            self.assertEqual(client.encoding, encoding)
            self.assertEqual(found["range"]["start"], {"line": 1, "character": start})
            self.assertEqual(found["range"]["end"], {"line": 1, "character": start + 7})
            self.assertEqual((found["source"], found["code"]), ("spelld", "spelling"))
            self.assertIn("receive", found["message"])

    def test_versions_only_rise_and_closing_clears(self):
        client = self.start()
        document = client.open_text(TYPO)
        for _ in range(50):
            document.append(TYPO)
        self.assertEqual(len(document.words()), 51)
        versions = [p["version"] for p in client.received("textDocument/publishDiagnostics")]
        self.assertEqual(versions, sorted(versions))
        document.append(TYPO)
        document.close()
        client.sync()
        self.assertEqual(client.published[document.uri]["diagnostics"], [])

    def test_a_client_that_pulls_gets_nothing_pushed(self):
        client = self.start(capabilities(pull=True))
        document = client.open(self.write("a.cpp", TYPO))
        self.assertEqual(document.words(), ["recieve"])
        client.execute("spelld.addWord", {"word": "recieve"})
        client.wait(lambda: client.received("workspace/diagnostic/refresh"))
        self.assertEqual(document.words(), [])
        document.close()
        self.assertEqual(document.words(), [])
        self.assertEqual(client.published, {})

    def test_refresh_support_as_helix_declares_it(self):
        workspace = {"diagnostic": {"refreshSupport": True}}
        client = self.start(capabilities(pull=True, workspace=workspace))
        document = client.open(self.write("a.cpp", TYPO))
        self.assertEqual(document.words(), ["recieve"])
        client.execute("spelld.addWord", {"word": "recieve"})
        client.wait(lambda: client.received("workspace/diagnostic/refresh"))
        self.assertEqual(document.words(), [])

    def test_any_scheme_and_the_language_from_the_name(self):
        client = self.start()
        for uri in [
            "git:/p/a.py?ref=1",
            "vscode-notebook-cell:/p/a.py#c",
            "file:///no%20such/a.py",
        ]:
            document = client.open_text("x = 1  # we recieve it\n", "", uri)
            self.assertIn("Ignore 'recieve' in this file", document.titles("recieve"))
            self.assertEqual(document.words(), ["recieve"])


class TypingTest(ServerTest):
    def published_for(self, document):
        """The words of each publication for the current version."""
        return [
            document.words_of(params["diagnostics"])
            for params in document.client.received("textDocument/publishDiagnostics")
            if params["version"] == document.version
        ]

    def test_the_word_being_typed_waits_for_a_pause(self):
        for send_whole_text in [False, True]:
            document = self.start(folder=False).open_text("// A seperate one: we reciev")
            document.diagnostics()
            if send_whole_text:
                document.set_text(document.text + "e")
            else:
                document.append("e")
            document.await_words("seperate", "recieve")
            self.assertEqual(self.published_for(document), [["seperate"], ["seperate", "recieve"]])

    def test_moving_on_or_pasting_shows_it_at_once(self):
        document = self.start().open_text("// We ")
        for key in "recieve ":
            document.append(key)
        document.diagnostics()
        self.assertEqual(self.published_for(document)[0], ["recieve"])
        document.append("seperate")
        document.diagnostics()
        self.assertEqual(self.published_for(document)[0], ["recieve", "seperate"])

    def test_a_client_that_pulls_is_told_of_the_pause(self):
        client = self.start(capabilities(pull=True), folder=False)
        document = client.open_text("// We reciev")
        document.append("e")
        client.wait(lambda: client.received("workspace/diagnostic/refresh"))
        self.assertEqual(document.words(), ["recieve"])

    def test_a_lone_keystroke_is_shown_at_once_if_the_client_cannot_be_told(self):
        document = self.start(capabilities(pull=True, workspace={})).open_text("// We reciev")
        document.append("e")
        self.assertEqual(document.words(), ["recieve"])

    def test_a_pull_does_not_wait_for_the_pause(self):
        client = self.start(capabilities(pull=True, workspace={}))
        document = client.open_text("// A seperate one: we reci")
        # So that no pause can come between the last key and the pull.
        with self.spelling_held_up(client):
            for key in "eve":
                document.append(key)
            pull = client.begin("textDocument/diagnostic", document.id)
        self.assertEqual(document.words_of(client.response(pull)["result"]["items"]), ["seperate"])
        document.append(" ")
        self.assertEqual(document.words(), ["seperate", "recieve"])


class EditsEqualAFreshOpenTest(ServerTest):
    PIECES = (
        *(
            "recieve",
            "seperate",
            "the",
            "the the",
            "a apple",
            "maxLenght",
            "int ",
            "value",
            "é",
            "😀",
        ),
        *(" ", " ", " ", "\n", "\n", "\r\n", "\r", "\\\n", "// ", "/* ", " */", "# ", '"', '"""'),
        *("`", 'R"x(', ')x"', ";", "e", "#!/bin/sh\n", "spelld:disable-next-line", "语"),
    )

    def edit_at_random(self, document, chance):
        """Sends one notification of up to three changes."""
        changes = []
        for _ in range(chance.randint(1, 3)):
            text = document.text
            places = [at for at in range(len(text) + 1) if text[max(at - 1, 0) : at + 1] != "\r\n"]
            first = chance.randrange(len(places))
            last = min(first + chance.choice([0, 0, 1, 5, 20]), len(places) - 1)
            begin, end = places[first], places[last]
            inserted = "".join(chance.choices(self.PIECES, k=chance.randint(0, 6)))
            ranged = {"range": document.range(begin, end), "text": inserted}
            document.text = text[:begin] + inserted + text[end:]
            changes.append(ranged if chance.random() < 0.9 else {"text": document.text})
        document.change(*changes)

    def test_in_each_encoding(self):
        compared = 0
        for encoding in CODECS:
            client = self.start(capabilities(encoding=encoding, pull=True), folder=False)
            for language in ["cpp", "python", "markdown", ""]:
                chance = random.Random(f"{encoding} {language}")
                document = client.open_text(TYPO * 3, language)
                for step in range(50):
                    self.edit_at_random(document, chance)
                    # Saving ends the typing, and with no file it does nothing else.
                    client.notify("textDocument/didSave", document.id)
                    fresh = client.open_text(document.text, language)
                    expected = fresh.diagnostics()
                    fresh.close()
                    context = (encoding, language, step, document.text)
                    self.assertEqual(document.diagnostics(), expected, context)
                    compared += len(expected)
        self.assertGreater(compared, 500)
