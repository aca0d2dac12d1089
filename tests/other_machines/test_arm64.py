"""The build for arm64, under QEMU. `./dev check-release` makes it and runs these."""

import os
import shutil
from pathlib import Path

import empty_root
from sandbox import SandboxTest


class Arm64Test(empty_root.EmptyRootTest):
    build = Path(os.environ["SPELLD_ARM64_BUILD"])
    emulator = Path(os.environ["SPELLD_QEMU"])

    def test_findings_are_those_of_this_machine(self):
        shutil.copytree("/usr/include/llvm-22/llvm", self.root, dirs_exist_ok=True)
        for level in ("default", "strict"):
            arguments = ["check", "--format=json", f"--level={level}"]
            expected = SandboxTest.spelld(self, *arguments).stdout.splitlines()
            self.assertGreater(len(expected), 100)
            self.assertEqual(self.spelld(*arguments).stdout.splitlines(), expected)
