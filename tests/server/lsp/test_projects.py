"""Settings, and the project's index."""

from lsp_client import ServerTest, capabilities

TEXT = '// We recieve it.\nauto s = "a seperate one";\n'
DECLARATION = "int maxLenght(int);\n"
USE = "int f() { return maxLenght(1); }\n"


class SettingsTest(ServerTest):
    def test_a_link_into_a_subfolder_keeps_the_projects_words(self):
        self.git("init")
        self.write(".spelld-words.txt", "recieve\n")
        (self.scratch / "link").symlink_to(self.write("src/a.cpp", TEXT).parent)
        document = self.start(folder=False).open(self.scratch / "link/a.cpp")
        self.assertEqual(document.words(), ["seperate"])

    def test_editor_settings_from_each_source(self):
        path = self.write("a.cpp", TEXT)
        for options in [{"severity": "hint"}, {"spelld": {"severity": "hint", "path": "x"}}]:
            client = self.start(initializationOptions=options)
            self.assertEqual(client.open(path).diagnostics()[0]["severity"], 4)
            self.assertEqual(client.messages(), [])

        client = self.start(capabilities(workspace={"configuration": True}))
        client.handlers["workspace/configuration"] = lambda _: [{"words": ["recieve"]}]
        document = client.open(path)
        document.await_words("seperate")
        client.handlers["workspace/configuration"] = lambda _: [None]
        client.notify("workspace/didChangeConfiguration", {"settings": None})
        document.await_words("recieve", "seperate")
        settings = {"spelld": {"words": ["seperate"]}}
        client.notify("workspace/didChangeConfiguration", {"settings": settings})
        document.await_words("recieve")

    def test_the_project_wins_and_a_mistake_keeps_the_last_good_settings(self):
        self.write("spelld.toml", 'severity = "error"\nwords = ["recieve"]\n')
        client = self.start(initializationOptions={"severity": "hint"})
        document = client.open(self.write("a.cpp", TEXT))
        self.assertEqual([found["severity"] for found in document.diagnostics()], [1])
        self.write("spelld.toml", 'severity = "error"\nwrods = []\n')
        self.assertIn("spelld.toml:2", client.await_message("wrods"))
        document.append("\n")
        self.assertEqual(document.words(), ["seperate"])

    def test_a_rule_and_a_forbidden_phrase_have_their_own_severities(self):
        style = 'forbidden-words."master branch" = { use = "main branch", severity = "hint" }\n'
        self.write("spelld.toml", style + 'rules.spelling = "error"\n')
        document = self.start().open(self.write("a.cpp", "// We recieve the master\n// tree.\n"))
        document.await_words("recieve")
        document.append("// Use the master\n")
        document.append("// branch.\n")
        document.await_words("recieve", "master")
        self.assertEqual([found["severity"] for found in document.diagnostics()], [1, 4])

    def test_the_baseline_follows_a_file_that_moves_while_the_server_runs(self):
        self.git("init", "-q")
        self.write("a.cpp", TEXT)
        self.spelld("check", "--write-baseline=.spelld-baseline.txt")
        client = self.start()
        client.open(self.write("new.cpp", "// It occured here.\n")).await_words("occured")
        (self.root / "a.cpp").rename(self.root / "b.cpp")
        document = client.open(self.root / "b.cpp")
        document.append("// It occured here.\n")
        document.await_words("occured")

    def test_files_take_effect_with_no_watcher(self):
        self.git("init", "-q")
        document = self.start().open(self.write("src/a.cpp", TEXT))
        document.await_words("recieve", "seperate")
        self.write(".spelld-words.txt", "recieve\n")
        document.await_words("seperate")
        self.write("spelld.toml", 'exclude = ["src/"]\n')
        document.await_words()
        self.write("spelld.toml", "")
        document.await_words("seperate")
        self.spelld("check", "--write-baseline=.spelld-baseline.txt")
        document.await_words()
        document.replace(0, 0, "// It occured here.\n")
        self.assertEqual(document.words(), ["occured"])

    def test_a_first_configuration_file_gives_a_lone_file_a_project(self):
        document = self.start(folder=False).open(self.write("a.cpp", TEXT))
        self.assertNotIn("Add 'recieve' to the project's words", document.titles("recieve"))
        self.write("spelld.toml", 'words = ["recieve"]\n')
        document.await_words("seperate")


class IndexTest(ServerTest):
    def test_open_files_are_refreshed_when_indexing_ends(self):
        self.write("a.h", DECLARATION)
        client = self.start()
        document = client.open(self.write("b.cpp", USE))
        client.await_index()
        published = client.received("textDocument/publishDiagnostics")
        self.assertEqual([document.words_of(p["diagnostics"]) for p in published], [[], ["Lenght"]])

    def test_it_follows_saves(self):
        client = self.start()
        header = client.open(self.write("a.h", "\n"))
        document = client.open(self.write("b.cpp", USE))
        client.await_index()
        self.assertEqual(document.words(), [])
        header.set_text(DECLARATION)
        header.save()
        document.await_words("Lenght")

    def test_it_follows_watched_files(self):
        watches = {"didChangeWatchedFiles": {"dynamicRegistration": True}}
        client = self.start(capabilities(workspace=watches))
        document = client.open(self.write("b.cpp", USE))
        client.await_index()
        self.assertTrue(client.received("client/registerCapability"))

        def report(paths, kind):
            changes = [{"uri": path.as_uri(), "type": kind} for path in paths]
            client.notify("workspace/didChangeWatchedFiles", {"changes": changes})

        header = self.write("a.h", DECLARATION)
        report([header], 1)
        document.await_words("Lenght")
        header.unlink()
        report([header], 3)
        document.await_words()
        many = [self.write(f"more/{number}.h", "int one;\n") for number in range(300)]
        report([*many, self.write("a.h", DECLARATION)], 1)
        document.await_words("Lenght")

    def test_a_file_with_no_root_is_alone_until_a_folder_holds_it(self):
        self.write("a.h", DECLARATION)
        client = self.start(folder=False)
        document = client.open(self.write("b.cpp", USE))
        self.assertEqual(document.words(), [])
        self.assertEqual(client.received("window/workDoneProgress/create"), [])
        folders = [{"uri": self.root.as_uri(), "name": "project"}]
        client.notify("workspace/didChangeWorkspaceFolders", {"event": {"added": folders}})
        document.await_words("Lenght")
        client.notify("workspace/didChangeWorkspaceFolders", {"event": {"removed": folders}})
        document.await_words()

    def test_checking_the_workspace_agrees_with_open_files(self):
        self.write("clean.cpp", "int one;\n")
        path = self.write("a b.cpp", "/* 😀 */" + TEXT)
        client = self.start(initializationOptions={"words": ["seperate"]})
        report = client.execute("spelld.checkWorkspace")
        expected = [{"uri": path.as_uri(), "diagnostics": client.open(path).diagnostics()}]
        self.assertEqual(len(expected[0]["diagnostics"]), 1)
        self.assertEqual(
            report, {"filesChecked": 2, "files": expected, "problems": [], "truncated": False}
        )
