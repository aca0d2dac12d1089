"""The npm package `spelld` must be no different from the program that it starts."""

import json
import signal
import subprocess

from made_packages import MAIN_NPM_PACKAGE, NODE_PLATFORM, VERSION, PackageTest, packages
from sandbox import PATIENCE


class LauncherTest(PackageTest):
    def setUp(self):
        super().setUp()
        self.npm_install(self.root, packages() / MAIN_NPM_PACKAGE)
        self.launcher = self.root / "node_modules/.bin/spelld"

    def install_program(self, script, version=VERSION):
        package = f"node_modules/spelld-{NODE_PLATFORM}"
        self.write(f"{package}/package.json", json.dumps({"version": version}))
        program = self.write(f"{package}/bin/spelld", f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)
        return program

    def test_passes_on_arguments_streams_and_status(self):
        self.install_program('printf "[%s]" "$@"; cat >&2; exit 7')
        run = self.expect(7, self.launcher, "a b", "$HOME;*", "", "--version", input="text")
        self.assertEqual((run.stdout, run.stderr), ("[a b][$HOME;*][][--version]", "text"))

    def test_passes_on_signals_both_ways(self):
        self.install_program("trap 'exit 9' TERM; echo ready; while :; do sleep 0.05; done")
        with subprocess.Popen([self.launcher], env=self.env, stdout=subprocess.PIPE) as process:
            process.stdout.readline()
            process.terminate()
            self.assertEqual(process.wait(PATIENCE), 9)
        self.install_program("kill -TERM $$")
        self.expect(-signal.SIGTERM, self.launcher)
        self.install_program("kill -PIPE $$")
        self.assertIn(self.attempt(self.launcher).returncode, (-13, 128 + 13))

    def test_says_what_is_wrong_with_the_platforms_package(self):
        message = self.expect(2, self.launcher).stderr
        self.assertRegex(message, f"^spelld: the package spelld-{NODE_PLATFORM} .* not installed")
        self.install_program("exit 0", version="0.0.1")
        self.assertIn("has version 0.0.1", self.expect(2, self.launcher).stderr)
        self.install_program("exit 0").chmod(0o644)
        self.assertIn("cannot run", self.expect(2, self.launcher).stderr)
