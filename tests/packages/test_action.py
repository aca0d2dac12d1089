"""Runs the steps of action.yml as a runner would, with the archive just made."""

import functools
import http.server
import json
import os
import re
import shutil
import subprocess
import threading

from made_packages import ARCHIVE, IS_ARM, SOURCE, TOOLS, VERSION, PackageTest, packages


@functools.cache
def action():
    script = "import json, sys, yaml; json.dump(yaml.safe_load(sys.stdin), sys.stdout)"
    text = (SOURCE / "action.yml").read_bytes()
    return json.loads(subprocess.check_output([TOOLS / "python", "-c", script], input=text))


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


class ActionTest(PackageTest):
    def setUp(self):
        super().setUp()
        self.added_paths = self.scratch / "path"
        self.context = {
            "github.action_repository": "",
            "github.event.pull_request.base.sha": "",
            "github.event.pull_request.head.sha": "",
        }
        self.env |= {
            "GITHUB_ACTION_PATH": str(SOURCE),
            "GITHUB_PATH": str(self.added_paths),
            "RUNNER_OS": "Linux",
            "RUNNER_ARCH": "ARM64" if IS_ARM else "X64",
            "RUNNER_TEMP": str(self.scratch),
            "no_proxy": "127.0.0.1",
        }
        self.write("old.md", "We recieve it.\n")

    def run_action(self, status, inputs=None, workspace=None):
        """Returns the log."""
        workspace = workspace or self.root
        defaults = {name: each["default"] for name, each in action()["inputs"].items()}
        inputs = defaults | {"from": str(packages())} | (inputs or {})
        self.assertEqual(inputs.keys(), defaults.keys())
        context = self.context | {f"inputs.{name}": value for name, value in inputs.items()}
        self.added_paths.write_text("")
        log = ""
        for step in action()["runs"]["steps"]:
            self.assertEqual(step["shell"], "bash")
            self.assertNotIn("${{", step["run"])
            path = os.pathsep.join([*self.added_paths.read_text().splitlines(), self.env["PATH"]])
            env = self.env | {"PATH": path, "GITHUB_WORKSPACE": str(workspace)}
            for name, value in step["env"].items():
                env[name] = context[re.fullmatch(r"\$\{\{ (\S+) \}\}", value)[1]]
            run = self.attempt("bash", "-eo", "pipefail", "-c", step["run"], env=env, cwd=workspace)
            log += run.stdout + run.stderr
            if run.returncode:
                break
        self.assertEqual(run.returncode, status, log)
        return log

    def annotated(self, *arguments, **options):
        return re.findall(
            r"(?m)^::warning file=(.*?),line=", self.run_action(*arguments, **options)
        )

    def commit(self, name, text):
        self.write(name, text)
        self.git("add", ".")
        self.git("commit", "-m", name)
        return self.git("rev-parse", "HEAD").strip()

    def open_pull_request(self):
        """The base has old mistakes, and gains another after the event has named its commit."""
        self.git("init", "--initial-branch=main")
        self.commit("first.md", "Fine.\n")
        self.git("switch", "--create", "topic")
        self.commit("new.md", "It occured.\n")
        self.context["github.event.pull_request.head.sha"] = self.commit("last.md", "Fine.\n")
        self.git("switch", "main")
        self.context["github.event.pull_request.base.sha"] = self.commit(
            "base.md", "A wierd one.\n"
        )
        self.commit("later.md", "Keep them seperate.\n")
        self.git("switch", "--create", "trial-merge")
        self.git("merge", "--no-edit", "topic")

    def check_out(self, branch, *options):
        folder = self.scratch / f"{branch}{len(options)}"
        self.git("clone", "--single-branch", "-b", branch, *options, self.root.as_uri(), folder)
        return folder

    def test_annotates_only_the_pull_requests_lines_in_any_checkout(self):
        self.open_pull_request()
        for branch in ("trial-merge", "topic"):
            for options in (["--depth=1"], []):
                with self.subTest(branch=branch, options=options):
                    workspace = self.check_out(branch, *options)
                    self.assertEqual(self.annotated(1, workspace=workspace), ["new.md"])
        self.assertEqual(self.annotated(1, {"check": "all"}, workspace), ["new.md", "old.md"])

    def test_fails_if_it_cannot_fetch_the_base(self):
        self.open_pull_request()
        workspace = self.check_out("trial-merge", "--depth=1")
        shutil.rmtree(self.root)
        self.assertIn("'fetch-depth: 0'", self.run_action(2, workspace=workspace))

    def test_downloads_the_release_of_its_own_ref(self):
        release = self.scratch / f"site/owner/name/releases/download/v{VERSION}"
        release.parent.mkdir(parents=True)
        release.symlink_to(packages())
        handler = functools.partial(QuietHandler, directory=self.scratch / "site")
        server = self.enterContext(http.server.HTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.shutdown)
        self.env["GITHUB_SERVER_URL"] = f"http://127.0.0.1:{server.server_port}"
        self.context["github.action_repository"] = "owner/name"

        self.assertEqual(self.annotated(1, {"from": ""}), ["old.md"])
        log = self.run_action(2, {"from": "", "version": "v99.0.0"})
        self.assertRegex(log, "cannot get SHA256SUMS from .*/download/v99.0.0")

    def test_inputs_stay_text(self):
        name = "-a $(touch ran) *.md"
        self.write(name, "It occured.\n")
        inputs = {"paths": f"{name}\n\n", "options": "--fail-on=error\n--quiet\n"}
        self.assertEqual(self.annotated(0, inputs), [name])
        self.assertFalse((self.root / "ran").exists())

    def test_can_install_alone(self):
        self.assertEqual(self.annotated(0, {"check": "none"}), [])
        self.expect(1, f"{self.added_paths.read_text().strip()}/spelld", "check")

    def test_refuses_an_archive_without_the_right_checksum(self):
        self.write(f"damaged/{ARCHIVE}", (packages() / ARCHIVE).read_bytes() + b"\0")
        shutil.copy(packages() / "SHA256SUMS", self.root / "damaged")
        self.assertIn("does not match its checksum", self.run_action(2, {"from": "damaged"}))
        self.write("damaged/SHA256SUMS", "")
        self.assertIn(f"does not list {ARCHIVE}", self.run_action(2, {"from": "damaged"}))
        self.assertEqual(self.added_paths.read_text(), "")

    def test_explains_bad_input(self):
        self.assertIn("not '1%0A::two'\n", self.run_action(2, {"version": "1\n::two"}))
        self.assertIn("must be new, all or none", self.run_action(2, {"check": "yes"}))
        self.assertIn("needs the input 'from'", self.run_action(2, {"from": ""}))
        self.env["RUNNER_ARCH"] = "X86"
        self.assertIn("no spelld for Linux on X86", self.run_action(2))
