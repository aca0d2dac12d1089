"""`./dev publish`, with programs on PATH that only note how they were called."""

import hashlib
import json
import os
import sys
from pathlib import Path

from made_packages import SOURCE, VERSION, PackageTest

PLATFORMS = ["linux-x86_64", "linux-aarch64", "macos-x86_64", "macos-aarch64", "windows-x86_64"]
NODE_PLATFORMS = ["linux-x64", "linux-arm64", "darwin-x64", "darwin-arm64", "win32-x64"]
WHEELS = [
    f"spelld-{VERSION}-py3-none-{tags}.whl"
    for tags in [
        "manylinux2014_x86_64.manylinux_2_17_x86_64.musllinux_1_1_x86_64",
        "manylinux2014_aarch64.manylinux_2_17_aarch64.musllinux_1_1_aarch64",
        "macosx_11_0_x86_64",
        "macosx_11_0_arm64",
        "win_amd64",
    ]
]
TARBALLS = [*(f"spelld-{name}-{VERSION}.tgz" for name in NODE_PLATFORMS), f"spelld-{VERSION}.tgz"]
EXTENSIONS = [f"spelld-{t}-{VERSION}.vsix" for t in [*NODE_PLATFORMS, "alpine-x64", "alpine-arm64"]]
RELEASE = [
    *WHEELS,
    *TARBALLS,
    *EXTENSIONS,
    *(
        f"spelld-{VERSION}-{s}-{m}.tar.gz"
        for s in ("linux", "macos")
        for m in ("x86_64", "aarch64")
    ),
    f"spelld-{VERSION}-windows-x86_64.zip",
    f"spelld_{VERSION}_amd64.deb",
    f"spelld_{VERSION}_arm64.deb",
]
SECRETS = {"PYPI_TOKEN": "secret-1", "NPM_TOKEN": "secret-2", "VSCE_PAT": "secret-3"}

# ANSWERS maps the start of a command to its output, or to null for a failure.
MOCK = """
import json, os, sys
command = [os.path.basename(sys.argv[0]), *sys.argv[1:]]
settings = open(command[command.index("--userconfig") + 1]).read() if "--userconfig" in command else ""
call = {"command": command, "password": os.environ.get("TWINE_PASSWORD"), "settings": settings}
with open(os.environ["CALLS"], "a") as calls:
    print(json.dumps(call), file=calls)
answers = json.loads(os.environ["ANSWERS"])
starts = [start for start in answers if " ".join(command).startswith(start)]
answer = answers[max(starts, key=len)] if starts else ""
sys.exit(1) if answer is None else print(answer)
"""


class PublishTest(PackageTest):
    def setUp(self):
        super().setUp()
        for name in RELEASE:
            self.write(f"dist/{name}", name)
        for name in PLATFORMS:
            self.write(f"dist/findings-{name}.json", "[]")
        for name in ("gh", "npm", "twine", "vsce"):
            self.write(f"mocks/{name}", f"#!{sys.executable} -S{MOCK}").chmod(0o755)
        self.answers = {
            "gh release download": None,
            "npm view": None,
            "npm config get registry": "https://registry.invalid/",
        }
        self.env |= {
            **SECRETS,
            "PATH": f"{self.root / 'mocks'}{os.pathsep}{self.env['PATH']}",
            "CALLS": str(self.root / "calls"),
            "GITHUB_REF": f"refs/tags/v{VERSION}",
        }

    def publish(self, succeeds=True):
        self.write("calls", "")
        self.env["ANSWERS"] = json.dumps(self.answers)
        run = self.attempt(SOURCE / "dev", "publish", self.root / "dist")
        self.assertEqual(run.returncode == 0, succeeds, run.stderr)
        self.calls = [json.loads(line) for line in self.read("calls").splitlines()]
        return run.stdout + run.stderr

    def calls_of(self, start):
        return [call for call in self.calls if " ".join(call["command"]).startswith(start)]

    def uploads(self, start):
        paths = [Path(word) for call in self.calls_of(start) for word in call["command"]]
        return [path.name for path in paths if path.parent == self.root / "dist"]

    def test_uploads_everything(self):
        output = self.publish()
        self.assertCountEqual(
            self.uploads(f"gh release create v{VERSION}"), [*RELEASE, "SHA256SUMS"]
        )
        checked = self.expect(
            0, "sha256sum", "--check", "SHA256SUMS", cwd=self.root / "dist"
        ).stdout
        self.assertEqual(checked.count(": OK"), len(RELEASE))
        self.assertCountEqual(self.uploads("twine upload"), WHEELS)
        self.assertEqual(self.uploads("npm publish"), TARBALLS)
        self.assertCountEqual(self.uploads("vsce publish"), EXTENSIONS)

        self.assertEqual(self.calls_of("twine")[0]["password"], SECRETS["PYPI_TOKEN"])
        settings = self.calls_of("npm publish")[0]["settings"]
        self.assertIn("\n//registry.invalid/:_authToken=${NPM_TOKEN}\n", settings)
        self.assertNotIn("secret-", output + str([call["command"] for call in self.calls]))

    def test_leaves_out_a_registry_that_is_not_set_up(self):
        self.env |= {"PYPI_TOKEN": "", "VSCE_PAT": ""}
        self.assertIn("Leaving out PyPI: PYPI_TOKEN is not set", self.publish())
        self.assertEqual({call["command"][0] for call in self.calls}, {"gh", "npm"})

    def test_a_second_run_does_the_rest(self):
        self.answers["npm publish"] = None
        self.assertIn("`npm publish` failed", self.publish(succeeds=False))
        self.assertEqual(self.uploads("npm publish"), TARBALLS[:1])

        self.answers |= {
            "npm publish": "",
            "gh release download": self.read("dist/SHA256SUMS"),
            "npm view spelld-linux-x64@": hashlib.sha1(TARBALLS[0].encode()).hexdigest(),
        }
        self.publish()
        self.assertEqual(self.calls_of("gh release create"), [])
        self.assertEqual(self.uploads("npm publish"), TARBALLS[1:])

    def test_refuses_to_change_a_release(self):
        self.answers["gh release download"] = "other checksums"
        self.assertIn("already released, with other files", self.publish(succeeds=False))
        self.assertEqual(self.calls, self.calls_of("gh release download"))

    def test_refuses_another_tag(self):
        for ref in ("refs/tags/v99.0.0", f"refs/heads/v{VERSION}", ""):
            self.env["GITHUB_REF"] = ref
            self.assertIn(f"needs the tag v{VERSION}", self.publish(succeeds=False))
            self.assertEqual(self.calls, [])

    def test_refuses_a_platform_with_other_findings(self):
        self.write("dist/findings-macos-aarch64.json", '[{"word": "a"}]')
        self.assertIn("findings-macos-aarch64.json", self.publish(succeeds=False))
        self.assertEqual(self.calls, [])

    def test_refuses_a_set_that_is_not_whole(self):
        (self.root / "dist" / WHEELS[0]).rename(self.root / "dist/stray.whl")
        self.write(f"dist/{TARBALLS[0]}", "")
        output = self.publish(succeeds=False)
        for problem in (f"missing: {WHEELS[0]}", "unexpected: stray.whl", f"empty: {TARBALLS[0]}"):
            self.assertIn(problem, output)
        self.assertEqual(self.calls, [])
