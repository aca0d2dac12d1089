"""The hooks of .pre-commit-hooks.yaml, under the real pre-commit and with the wheel just made."""

import json
import os
import shutil
import sys

from made_packages import SOURCE, TOOLS, VERSION, PackageTest, packages
from sandbox import BUILD

HOOK_FILES = [".pre-commit-hooks.yaml", "pyproject.toml", "CMakeLists.txt", "LICENSE"]
# A later release, whose spelld only says that it is that.
WRITE_LATER_WHEEL = """
import pathlib, members, platforms, python_package, sys
program = members.Member(b"#!/bin/sh\\necho the later spelld; exit 1\\n", executable=True)
platform = platforms.Platform("any", "", "", ("any",))
python_package.write_python_package(
    pathlib.Path(sys.argv[1]), "99.0.0", platform, {"bin/spelld": program})
"""


class PreCommitTest(PackageTest):
    def setUp(self):
        super().setUp()
        self.env["VIRTUALENV_NO_PERIODIC_UPDATE"] = "1"
        self.wheels = self.scratch / "wheels"
        self.wheels.mkdir()
        shutil.copy(*packages().glob("*.whl"), self.wheels)
        self.offline = ["--no-index", f"--find-links={self.wheels}"]

        self.hooks = self.scratch / "spelld"
        shutil.copytree(SOURCE / "tools/packages", self.hooks / "tools/packages")
        for name in HOOK_FILES:
            shutil.copy(SOURCE / name, self.hooks)
        self.git("init", self.hooks)
        self.release(VERSION)
        self.git("init")

    def release(self, version):
        project = self.hooks / "CMakeLists.txt"
        project.write_text(project.read_text().replace(VERSION, version))
        for command in [("add", "."), ("commit", "-m", version), ("tag", f"v{version}")]:
            self.git("-C", self.hooks, *command)

    def configure(self, version, *ids, **settings):
        hooks = [{"id": each, **settings} for each in ids]
        repository = {"repo": str(self.hooks), "rev": f"v{version}", "hooks": hooks}
        self.write(".pre-commit-config.yaml", json.dumps({"repos": [repository]}))
        self.write("-notes.md", "We recieve the data.\n")
        self.git("add", ".")

    def pre_commit(self, status, *arguments):
        return self.expect(status, TOOLS / "pre-commit", "run", *arguments).stdout

    def assert_hooks_work(self, name, **settings):
        self.configure(VERSION, name, f"{name}-fix", f"{name}-commit-msg", **settings)
        self.assertIn("-notes.md:1:4: Misspelled word 'recieve'", self.pre_commit(1, name))
        self.assertEqual(self.read("-notes.md"), "We recieve the data.\n")
        self.assertIn("files were modified", self.pre_commit(1, f"{name}-fix"))
        self.assertEqual(self.read("-notes.md"), "We receive the data.\n")
        self.git("add", ".")
        self.assertIn("Passed", self.pre_commit(0, name))

        self.write(".git/COMMIT_EDITMSG", "Keep them seperate\n")
        stage = ["--hook-stage=commit-msg", "--commit-msg-filename=.git/COMMIT_EDITMSG"]
        self.assertEqual(self.pre_commit(1, *stage).count("Misspelled word 'seperate'"), 1)

    def test_pinned_hooks_install_spelld(self):
        self.assert_hooks_work("spelld-pinned", additional_dependencies=self.offline)

    def test_the_other_hooks_install_nothing(self):
        self.env["PATH"] = f"{BUILD}{os.pathsep}{self.env['PATH']}"
        self.env["PIP_NO_INDEX"] = "1"
        self.assert_hooks_work("spelld")
        self.assertEqual(list(self.home.rglob("py_env-*")), [])

    def test_rev_chooses_the_version(self):
        self.env |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(self.wheels)}
        self.release("99.0.0")
        self.configure("99.0.0", "spelld-pinned")
        self.assertIn("No matching distribution found for spelld==99.0.0", self.pre_commit(3))

        command = [sys.executable, "-B", "-c", WRITE_LATER_WHEEL, self.wheels]
        self.expect(0, *command, cwd=SOURCE / "tools/packages")
        self.assertIn("the later spelld", self.pre_commit(1))
        self.configure(VERSION, "spelld-pinned")
        self.assertIn("Misspelled word 'recieve'", self.pre_commit(1))
