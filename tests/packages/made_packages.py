"""The packages under test: those in SPELLD_PACKAGES, or else made from the build, once a run."""

import atexit
import functools
import importlib.util
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from sandbox import BUILD, PATIENCE, SandboxTest

SOURCE = Path(__file__).parents[2]
VERSION = re.search(r"project\(spelld VERSION (\S+)", (SOURCE / "CMakeLists.txt").read_text())[1]
MAKE_PACKAGES = [sys.executable, "-B", SOURCE / "tools/packages/make_packages.py"]
# Where `./dev test` installs pre-commit, pip and PyYAML.
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
TOOLS = CACHE / "spelld-dev/packages/bin"

SYSTEM = {"linux": "linux", "darwin": "macos", "win32": "windows"}[sys.platform]
IS_ARM = platform.machine().lower() in ("aarch64", "arm64")
PLATFORM = f"{SYSTEM}-{'aarch64' if IS_ARM else 'x86_64'}"
NODE_PLATFORM = f"{sys.platform}-{'arm64' if IS_ARM else 'x64'}"
ARCHIVE = f"spelld-{VERSION}-{PLATFORM}.{'zip' if SYSTEM == 'windows' else 'tar.gz'}"
MAIN_NPM_PACKAGE = f"spelld-{VERSION}.tgz"
PLATFORM_NPM_PACKAGE = f"spelld-{NODE_PLATFORM}-{VERSION}.tgz"


@functools.cache
def packages():
    if given := os.environ.get("SPELLD_PACKAGES"):
        return Path(given).resolve()
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    subprocess.run([*MAKE_PACKAGES, BUILD, folder], check=True)
    return folder


class PackageTest(SandboxTest):
    def setUp(self):
        super().setUp()
        # The user's settings could name a registry, or a place to install in.
        personal = ("PIP_", "NPM_", "PRE_COMMIT", "PYTHONPATH")
        self.env = {k: v for k, v in self.env.items() if not k.upper().startswith(personal)}
        self.env |= {"PIP_CONFIG_FILE": os.devnull, "PIP_DISABLE_PIP_VERSION_CHECK": "1"}

    def attempt(self, *command, **options):
        options = {"cwd": self.root, "env": self.env, "timeout": PATIENCE, **options}
        return subprocess.run(
            command, check=False, capture_output=True, encoding="utf-8", errors="replace", **options
        )

    def expect(self, status, *command, **options):
        run = self.attempt(*command, **options)
        self.assertEqual(run.returncode, status, run.stdout + run.stderr)
        return run

    def findings_of(self, program, *arguments, **options):
        run = self.expect(1, program, "check", "--format=json", *arguments, **options)
        return [json.loads(line) for line in run.stdout.splitlines()]

    def pip(self, *arguments):
        python = sys.executable if importlib.util.find_spec("pip") else TOOLS / "python"
        return self.expect(0, python, "-m", "pip", *arguments)

    def npm_install(self, prefix, *arguments):
        prefix.mkdir(exist_ok=True)
        command = [shutil.which("npm"), "install", "--offline", "--prefix", prefix]
        self.expect(0, *command, "--cache", self.home / "npm", *arguments, cwd=prefix)
