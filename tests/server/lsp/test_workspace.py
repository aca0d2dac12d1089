"""The list of a workspace's findings, the settings of its folders, and what git says is new."""

import json

from lsp_client import ServerTest, capabilities, path_of

OLD = "// We recieve it.\n"
NEW = "// It occured here.\n"
DECLARATION = "int maxLenght(int);\n"
USE = "int f() { return maxLenght(1); }\n"
CHANGED_LINES = {"changed-lines-only": True}


def words_in(files):
    """The reported words of each file that has any, by its name."""
    latest = {path_of(file["uri"]).name: file["diagnostics"] for file in files}
    return {
        name: [each["message"].split("'")[1] for each in diagnostics]
        for name, diagnostics in latest.items()
        if diagnostics
    }


def listed(client):
    updates = client.received("spelld/workspaceFindings")
    return words_in(file for update in updates for file in update["files"])


def await_list(client, expected):
    client.wait(lambda: listed(client) == expected)


class RepositoryTest(ServerTest):
    def setUp(self):
        super().setUp()
        self.git("init", "-q")

    def commit(self):
        self.git("add", "--all")
        self.git("commit", "-qm", "Save")


class KeptListTest(RepositoryTest):
    def keep_list(self):
        self.write("a.cpp", OLD)
        self.write("b.cpp", NEW)
        client = self.start()
        client.execute("spelld.checkWorkspace", {"keep": True})
        self.assertEqual(listed(client), {"a.cpp": ["recieve"], "b.cpp": ["occured"]})
        return client

    def report(self, client, *names):
        changes = [{"uri": (self.root / name).as_uri(), "type": 2} for name in names]
        client.notify("workspace/didChangeWatchedFiles", {"changes": changes})

    def test_it_follows_saves_moves_and_deletions(self):
        client = self.keep_list()
        document = client.open(self.root / "a.cpp")
        document.set_text("// A seperate one.\n")
        document.save()
        document.close()
        await_list(client, {"a.cpp": ["seperate"], "b.cpp": ["occured"]})
        self.assertEqual(len(client.received("spelld/workspaceFindings")[-1]["files"]), 1)
        (self.root / "a.cpp").rename(self.root / "c.cpp")
        (self.root / "b.cpp").unlink()
        self.report(client, "a.cpp", "b.cpp", "c.cpp")
        await_list(client, {"c.cpp": ["seperate"]})

    def test_a_change_in_one_file_reaches_the_entries_of_another(self):
        self.write("use.cpp", USE)
        client = self.keep_list()
        self.write("a.cpp", DECLARATION)
        self.report(client, "a.cpp")
        await_list(client, {"a.cpp": ["Lenght"], "b.cpp": ["occured"], "use.cpp": ["Lenght"]})

    def test_it_follows_accepted_words_and_settings(self):
        client = self.keep_list()
        client.execute("spelld.addWord", {"word": "recieve", "scope": "user"})
        await_list(client, {"b.cpp": ["occured"]})
        self.write("spelld.toml", 'exclude = ["b.cpp"]\n')
        await_list(client, {})
        self.write("spelld.toml", "")
        await_list(client, {"b.cpp": ["occured"]})
        settings = {"spelld": {"check": {"comments": False}}}
        client.notify("workspace/didChangeConfiguration", {"settings": settings})
        await_list(client, {})

    def test_it_says_when_a_mistake_in_the_settings_empties_it(self):
        client = self.keep_list()
        self.write("spelld.toml", "wrods = []\n")
        self.assertIn("spelld.toml:1", client.await_message("cannot list"))
        self.assertEqual(listed(client), {})
        self.assertIn("spelld.toml:1", client.execute("spelld.checkWorkspace")["stoppedBy"])
        self.write("spelld.toml", 'words = ["occured"]\n')
        await_list(client, {"a.cpp": ["recieve"]})

    def test_it_is_kept_only_on_request(self):
        client = self.keep_list()
        client.execute("spelld.forgetWorkspace")
        self.assertEqual(listed(client), {})
        self.report(client, "a.cpp")
        self.assertEqual(len(client.execute("spelld.checkWorkspace")["files"]), 2)
        self.assertEqual(listed(client), {})

    def test_it_follows_a_change_of_branch(self):
        client = self.keep_list()
        self.commit()
        self.git("switch", "-qc", "other")
        self.git("rm", "-q", "a.cpp")
        self.commit()
        await_list(client, {"b.cpp": ["occured"]})
        self.git("switch", "-q", "-")
        await_list(client, {"a.cpp": ["recieve"], "b.cpp": ["occured"]})


class BranchTest(RepositoryTest):
    def test_the_index_follows_a_branch_with_no_file_events(self):
        self.write("b.cpp", USE)
        self.commit()
        self.git("switch", "-qc", "other")
        self.write("a.h", DECLARATION)
        self.commit()
        self.git("switch", "-q", "-")
        linked = self.scratch / "linked"
        self.git("worktree", "add", "-q", "--detach", linked)
        for top in (self.root, linked):
            client = self.start()
            document = client.open(top / "b.cpp")
            client.await_index()
            self.assertEqual(document.words(), [])
            self.git("-C", top, "switch", "-q", "--detach", "other")
            document.await_words("Lenght")
            self.git("-C", top, "reset", "-q", "--hard", "HEAD~")
            document.await_words()


class ChangedLinesTest(RepositoryTest):
    def open(self, name):
        return self.start(initializationOptions=CHANGED_LINES).open(self.root / name)

    def test_only_new_and_edited_lines_are_underlined(self):
        self.write("a.cpp", "int one;\n" + OLD)
        self.commit()
        document = self.open("a.cpp")
        self.assertEqual(document.words(), [])
        document.replace(0, 0, NEW)
        self.assertEqual(document.words(), ["occured"])
        at = document.text.index("We ")
        document.replace(at, at, "So. ")
        self.assertEqual(document.words(), ["occured", "recieve"])
        document.replace(at, at + len("So. "), "")
        self.assertEqual(document.words(), ["occured"])
        self.assertEqual(document.client.messages(), [])

        document.save()
        self.commit()
        document.await_words()
        settings = {"spelld": {"changed-lines-only": False}}
        document.client.notify("workspace/didChangeConfiguration", {"settings": settings})
        document.await_words("occured", "recieve")

    def test_the_copy_of_an_old_line_is_new(self):
        self.write("a.cpp", "int one;\nint two;\n" + OLD + "int three;\n")
        self.commit()
        document = self.open("a.cpp")
        document.replace(len("int one;\n"), len("int one;\n"), OLD)
        self.assertEqual([each["range"]["start"]["line"] for each in document.diagnostics()], [1])

    def test_line_ends_and_encodings_make_no_difference(self):
        for name, saved in {
            "crlf.cpp": OLD.replace("\n", "\r\n"),
            "märk é.cpp": "\ufeff" + OLD.rstrip(),
            "wide.cpp": OLD.encode("utf-16"),
        }.items():
            uri = self.write(name, saved).as_uri()
            self.commit()
            client = self.start(initializationOptions=CHANGED_LINES)
            self.assertEqual(client.open_text(OLD + NEW, uri=uri).words(), ["occured"], name)

    def test_a_moved_file_is_old_and_any_other_is_new(self):
        self.write("a.cpp", OLD)
        self.assertEqual(self.open("a.cpp").words(), ["recieve"])
        self.commit()
        self.git("mv", "a.cpp", "moved.cpp")
        self.write("untracked.cpp", OLD)
        self.assertEqual(self.open("moved.cpp").words(), [])
        self.assertEqual(self.open("untracked.cpp").words(), ["recieve"])

    def test_a_cell_is_compared_with_its_notebook(self):
        cell = {"cell_type": "markdown", "source": ['We "recieve" it.\n', "The end."]}
        path = self.write("a.ipynb", json.dumps({"cells": [cell]}, indent=1))
        self.commit()
        client = self.start(initializationOptions=CHANGED_LINES)
        text = 'We "recieve" it.\nIt occured here.'
        document = client.open_text(text, "markdown", f"vscode-notebook-cell:{path}#first")
        self.assertEqual(document.words(), ["occured"])

    def test_the_workspace_check_and_fixes_leave_old_lines_alone(self):
        for name in ("a.cpp", "c.cpp", "seperator.cpp"):
            self.write(name, OLD)
        self.commit()
        self.write("b.cpp", NEW)
        self.write("c.cpp", OLD + NEW)
        document = self.open("c.cpp")
        files = document.client.execute("spelld.checkWorkspace")["files"]
        self.assertEqual(words_in(files), {"b.cpp": ["occured"], "c.cpp": ["occured"]})
        document.client.execute("spelld.fixAll", {"uri": document.uri})
        self.assertEqual(document.text, OLD + NEW.replace("occured", "occurred"))


class FolderSettingsTest(RepositoryTest):
    """All the folders are in one repository, and one of them is inside another."""

    def start_with(self, settings):
        names = ["one", "two", "two/inner"]
        folders = [{"uri": (self.root / name).as_uri(), "name": name} for name in names]
        paths = [self.write(f"{name}/{name.split('/')[-1]}.cpp", OLD + NEW) for name in names]
        client = self.start(
            capabilities(workspace={"configuration": True}), workspaceFolders=folders
        )
        client.handlers["workspace/configuration"] = lambda params: [
            settings.get(path_of(item.get("scopeUri", "")).name, settings[""])
            for item in params["items"]
        ]
        return client, [client.open(path) for path in paths]

    def test_each_folder_has_its_own(self):
        settings = {"": {"words": ["recieve"]}, "two": {"words": ["occured"]}}
        client, (one, two, inner) = self.start_with(settings)
        one.await_words("occured")
        two.await_words("recieve")
        inner.await_words("occured")
        report = client.execute("spelld.checkWorkspace", {"keep": True})
        self.assertEqual(report["filesChecked"], 3)
        expected = {"one.cpp": ["occured"], "two.cpp": ["recieve"], "inner.cpp": ["occured"]}
        self.assertEqual(words_in(report["files"]), expected)

        settings["two"] = {**settings[""], "enable": False}
        client.notify("workspace/didChangeConfiguration", {"settings": {"spelld": settings[""]}})
        two.await_words()
        await_list(client, {"one.cpp": ["occured"], "inner.cpp": ["occured"]})

    def test_a_folder_that_is_added_brings_its_own(self):
        client, _ = self.start_with({"": {}, "three": {"words": ["occured"]}})
        document = client.open(self.write("three/a.cpp", OLD + NEW))
        document.await_words("recieve", "occured")
        folders = [{"uri": (self.root / "three").as_uri(), "name": "three"}]
        client.notify("workspace/didChangeWorkspaceFolders", {"event": {"added": folders}})
        document.await_words("recieve")
        client.notify("workspace/didChangeWorkspaceFolders", {"event": {"removed": folders}})
        document.await_words("recieve", "occured")
