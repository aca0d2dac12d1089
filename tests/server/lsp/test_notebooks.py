"""The cells of a notebook, as an editor sends them."""

from lsp_client import ServerTest


class NotebookTest(ServerTest):
    def test_a_cell_takes_the_settings_of_its_notebook(self):
        self.write("study/.git/HEAD", "ref: refs/heads/main\n")
        self.write("study/spelld.toml", 'words = ["recieve"]\n')
        notebook = self.write("study/a.ipynb", '{"cells": []}')
        text = "# We recieve a seperate one.\n"
        cell = self.start().open_text(text, "python", f"vscode-notebook-cell:{notebook}#one")
        self.assertEqual(cell.words(), ["seperate"])
