"""Installs each kind of package as docs/installing.md says, offline, and uses it.

`./dev test-packages` runs this file on every system of a release.
"""

import hashlib
import json
import os
import shutil
import sys
import zipfile

from lsp_client import Client, capabilities
from made_packages import (
    ARCHIVE,
    MAIN_NPM_PACKAGE,
    NODE_PLATFORM,
    PLATFORM,
    PLATFORM_NPM_PACKAGE,
    SOURCE,
    SYSTEM,
    VERSION,
    PackageTest,
    packages,
)
from sandbox import PATIENCE

FILES = {
    "main.cpp": "// We recieve it.\nint maxLenght = 1;\n",
    "nótes.md": "It is is definately a zorblefump.\n",
}
# The same on every system and from every package: the word, and its first suggestion.
FINDINGS = [
    ("recieve", "receive"),
    ("Lenght", "Length"),
    ("is is", "is"),
    ("definately", "definitely"),
]

# Full of odd words, on which the strict level depends on the dictionary too.
CORPUS = ["--level=strict", "--no-project", "tests/spell", "tests/server/cli", "docs"]


class InstalledTest(PackageTest):
    findings_of_archive = None

    def setUp(self):
        super().setUp()
        self.prefix = self.scratch / "a fólder"
        for name, text in FILES.items():
            self.write(name, text)

    def test_checksums(self):
        lines = (packages() / "SHA256SUMS").read_text().splitlines()
        actual = [
            f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}"
            for path in packages().glob("spelld*")
        ]
        self.assertCountEqual(lines, actual)

    def test_archive(self):
        shutil.unpack_archive(packages() / ARCHIVE, self.prefix)
        (folder,) = self.prefix.iterdir()
        self.assert_works(folder / "bin")

    def test_wheel(self):
        self.expect(0, sys.executable, "-m", "venv", "--without-pip", self.prefix)
        pip = ["--python", self.prefix]
        self.pip(*pip, "install", "--no-index", "--find-links", packages(), f"spelld=={VERSION}")
        self.assert_works(self.prefix / ("Scripts" if SYSTEM == "windows" else "bin"))
        self.pip(*pip, "uninstall", "--yes", "spelld")
        left = [path for path in self.prefix.rglob("*") if path.is_file()]
        self.assertEqual([p for p in left if "spelld" in str(p.relative_to(self.prefix))], [])

    def test_npm_in_a_project(self):
        tarballs = [packages() / MAIN_NPM_PACKAGE, packages() / PLATFORM_NPM_PACKAGE]
        self.npm_install(self.prefix, "--save-dev", *tarballs)
        self.assert_works(self.prefix / "node_modules/.bin")

    def test_npm_globally(self):
        tarballs = [packages() / MAIN_NPM_PACKAGE, packages() / PLATFORM_NPM_PACKAGE]
        self.npm_install(self.prefix, "--global", *tarballs)
        self.assert_works(self.prefix if SYSTEM == "windows" else self.prefix / "bin")

    def test_vsix(self):
        with zipfile.ZipFile(packages() / f"spelld-{NODE_PLATFORM}-{VERSION}.vsix") as archive:
            manifest = archive.read("extension.vsixmanifest").decode()
            for entry in archive.infolist():
                os.chmod(archive.extract(entry, self.prefix), entry.external_attr >> 16 & 0o777)
        self.assertIn(f'TargetPlatform="{NODE_PLATFORM}"', manifest)
        self.assert_works(self.prefix / "extension/server/bin")

    def assert_works(self, folder):
        spelld, proxy = (shutil.which(name, path=folder) for name in ("spelld", "spelld-clangd"))
        self.assertTrue(spelld and proxy, list(folder.iterdir()))
        self.assertIn(VERSION, self.expect(0, spelld, "--version").stdout)
        found = [(each["word"], each["suggestions"][0]) for each in self.findings_of(spelld)]
        self.assertEqual(found, FINDINGS)
        self.assert_same_findings_as_archive(spelld)
        self.assert_proxy_works(proxy)

        self.expect(1, spelld, "fix")
        self.assertEqual(self.read("main.cpp"), "// We receive it.\nint maxLenght = 1;\n")
        self.assert_uses_its_own_dictionary(spelld)
        self.assertTrue(list(self.prefix.rglob("share/doc/spelld/licenses/README.md")))

    def assert_same_findings_as_archive(self, spelld):
        if InstalledTest.findings_of_archive is None:
            shutil.unpack_archive(packages() / ARCHIVE, self.scratch / "reference")
            (folder,) = self.scratch.glob("reference/*/bin")
            InstalledTest.findings_of_archive = self.findings_in_corpus(folder / "spelld")
            # `./dev publish` compares these files of all platforms.
            record = packages() / f"findings-{PLATFORM}.json"
            record.write_bytes(json.dumps(self.findings_of_archive).encode())
        self.assertEqual(self.findings_in_corpus(spelld), self.findings_of_archive)

    def findings_in_corpus(self, spelld):
        return self.findings_of(spelld, *CORPUS, cwd=SOURCE)

    def assert_proxy_works(self, proxy):
        # Not every machine has clangd. Any program shows that the proxy starts the one named.
        run = self.expect(0, proxy, f"--spelld-clangd={sys.executable}", "--version")
        self.assertIn("Python 3", run.stdout)

        with (self.scratch / "log").open("wb") as log:
            client = Client([proxy], env=self.env, cwd=self.root, stderr=log)
        self.addCleanup(client.stop)
        client.initialize(self.root, capabilities())
        client.open(self.root / "main.cpp", "cpp").await_words("recieve", "Lenght")
        client.request("shutdown")
        client.notify("exit")
        self.assertEqual(client.process.wait(PATIENCE), 0)

    def assert_uses_its_own_dictionary(self, spelld):
        (path,) = self.prefix.rglob("en_US.dic")
        with path.open("ab") as dictionary:
            dictionary.write(b"zorblefamp\n")
        run = self.attempt(spelld, "fix", "--level=strict", "-i", "nótes.md", input="i\n" * 3)
        self.assertIn("zorblefamp", run.stdout + run.stderr)
