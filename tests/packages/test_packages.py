"""The archive and the .deb, made as `./dev package` makes them, and unpacked elsewhere."""

import json
import re
import shutil
import subprocess

from made_packages import SOURCE, packages
from sandbox import SandboxTest

CONTENTS = [
    "bin/spelld",
    "bin/spelld-clangd",
    "share/bash-completion/completions/spelld",
    "share/doc/spelld/copyright",
    "share/doc/spelld/licenses/README.md",
    "share/emacs/site-lisp/spelld.el",
    "share/fish/vendor_completions.d/spelld.fish",
    "share/man/man1/spelld.1",
    "share/man/man1/spelld-clangd.1",
    "share/nvim/site/pack/spelld/start/spelld/lsp/spelld.lua",
    "share/spelld/dictionaries/en_US.license.txt",
    "share/zsh/site-functions/_spelld",
]


def output(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


class PackagesTest(SandboxTest):
    def unpack_archive(self):
        (archive,) = packages().glob("*.tar.gz")
        shutil.unpack_archive(archive, self.scratch / "unpacked")
        (folder,) = (self.scratch / "unpacked").iterdir()
        return folder.rename(self.scratch / "a fólder")

    def words_reported_by(self, program):
        command = [program, "check", "--format=json"]
        run = subprocess.run(command, cwd=self.root, env=self.env, capture_output=True, check=False)
        self.assertIn(run.returncode, (0, 1), run.stderr)
        return [json.loads(line)["word"] for line in run.stdout.splitlines()]

    def assert_complete(self, prefix):
        self.assertEqual([name for name in CONTENTS if not (prefix / name).is_file()], [])
        self.write("a.c", "// We recieve it.\n")
        self.assertEqual(self.words_reported_by(prefix / "bin/spelld"), ["recieve"])
        self.assertIn("clangd", output(prefix / "bin/spelld-clangd", "--version", env=self.env))
        self.assertLess((prefix / "bin/spelld-clangd").stat().st_size, 5_000_000)
        for program in (prefix / "bin").iterdir():
            self.assertNotIn("LLVM", output("readelf", "--dynamic", program))

    def test_archive(self):
        self.assert_complete(self.unpack_archive())

    def test_deb(self):
        (deb,) = packages().glob("*.deb")
        output("cmake", "-E", "tar", "xf", deb, cwd=self.scratch)
        shutil.unpack_archive(self.scratch / "data.tar.gz", self.scratch)
        self.assert_complete(self.scratch / "usr")

    def test_suggests_from_its_own_dictionary_even_through_a_link(self):
        prefix = self.unpack_archive()
        link = self.home / "spelld"
        link.symlink_to(prefix / "bin/spelld")
        self.write("spelld.toml", 'level = "strict"\n')
        self.write("a.txt", "A zorblefump sat there.\n")
        with (prefix / "share/spelld/dictionaries/en_US.dic").open("a") as dictionary:
            dictionary.write("zorblefamp\n")
        command = [link, "fix", "--interactive"]
        run = subprocess.run(
            command, cwd=self.root, env=self.env, input=b"q\n", capture_output=True, check=False
        )
        self.assertIn(b"zorblefamp", run.stdout + run.stderr)

    def test_the_clients_have_the_programs_version(self):
        version = re.search(r"\d+\.\d+\.\d+", self.spelld("--version").stdout).group()
        manifest = json.loads((SOURCE / "editors/vscode/package.json").read_bytes())
        self.assertEqual(manifest["version"], version)
        self.assertIn(f";; Version: {version}\n", (SOURCE / "editors/emacs/spelld.el").read_text())

    def test_the_extensions_settings_are_the_schemas(self):
        schema = json.loads((SOURCE / "docs/spelld.schema.json").read_bytes())
        manifest = json.loads((SOURCE / "editors/vscode/package.json").read_bytes())
        for name, setting in manifest["contributes"]["configuration"]["properties"].items():
            _, key, *inner = name.split(".")
            if key not in ("enable", "changed-lines-only", "path", "trace"):
                expected = (schema["properties"] | schema["definitions"])[key]
                expected = expected["properties"][inner[0]] if inner else expected
                self.assertEqual(setting["default"], expected.get("default", []), name)
                self.assertEqual(setting.get("enum"), expected.get("enum"), name)
