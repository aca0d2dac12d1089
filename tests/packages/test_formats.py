"""What registries and installers read in the packages, for other platforms too."""

import base64
import csv
import hashlib
import json
import tarfile
import zipfile

from made_packages import (
    MAIN_NPM_PACKAGE,
    MAKE_PACKAGES,
    PLATFORM,
    SOURCE,
    VERSION,
    PackageTest,
    packages,
)
from sandbox import SPELLD

# Installs whatever is in `tree`, as the real build does with its programs.
MADE_UP_PROJECT = """
cmake_minimum_required(VERSION 3.25)
project(spelld LANGUAGES NONE)
install(DIRECTORY tree/ DESTINATION . USE_SOURCE_PERMISSIONS COMPONENT server)
set(CPACK_GENERATOR ${GENERATOR})
set(CPACK_PACKAGE_FILE_NAME ${NAME})
include(CPack)
"""


def manifest_of(tarball):
    with tarfile.open(tarball) as archive:
        return json.load(archive.extractfile("package/package.json"))


class FormatsTest(PackageTest):
    def made_up_build(self, platform, generator, *files):
        self.write("CMakeLists.txt", MADE_UP_PROJECT)
        for name in files:
            self.write(f"tree/{name}", name).chmod(0o755)
        options = [f"-DGENERATOR={generator}", f"-DNAME=spelld-{VERSION}-{platform}"]
        self.expect(0, "cmake", "-G", "Ninja", "-S", ".", "-B", "build", *options)
        self.write("build/platform.txt", f"{platform}\n")
        self.write("build/version.txt", f"{VERSION}\n")

    def wheel_for(self, tag, folder):
        options = ["--no-index", "--find-links", folder, "--only-binary=:all:", "--platform", tag]
        self.pip("download", *options, "--dest", self.scratch / tag, "spelld")
        (wheel,) = (self.scratch / tag).iterdir()
        return self.enterContext(zipfile.ZipFile(wheel))

    def test_the_wheels_record_is_true(self):
        (path,) = packages().glob("*.whl")
        record = f"spelld-{VERSION}.dist-info/RECORD"
        expected = [[record, "", ""]]
        with zipfile.ZipFile(path) as wheel:
            for name in set(wheel.namelist()) - {record}:
                content = wheel.read(name)
                digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode()
                expected.append([name, f"sha256={digest.rstrip('=')}", str(len(content))])
            self.assertCountEqual(csv.reader(wheel.read(record).decode().splitlines()), expected)
            licence = wheel.read(f"spelld-{VERSION}.dist-info/licenses/LICENSE")
        self.assertEqual(licence, (SOURCE / "LICENSE").read_bytes())

    def test_only_static_programs_are_offered_to_every_linux(self):
        machine = PLATFORM.removeprefix("linux-")
        is_static = "INTERP" not in self.expect(0, "readelf", "--program-headers", SPELLD).stdout
        for system in ["manylinux2014", "musllinux_1_1"] if is_static else ["linux"]:
            wheel = self.wheel_for(f"{system}_{machine}", packages())
            tags = wheel.read(f"spelld-{VERSION}.dist-info/WHEEL").decode()
            self.assertIn(f"Tag: py3-none-{system}_{machine}\n", tags)
        self.assertEqual(len(list(packages().glob("spelld-alpine-*.vsix"))), int(is_static))

    def test_npm_runs_no_script_and_pins_every_platform(self):
        for tarball in packages().glob("*.tgz"):
            self.assertNotIn("scripts", manifest_of(tarball))
        platforms = ["linux-x64", "linux-arm64", "darwin-x64", "darwin-arm64", "win32-x64"]
        pinned = manifest_of(packages() / MAIN_NPM_PACKAGE)["optionalDependencies"]
        self.assertEqual(pinned, {f"spelld-{platform}": VERSION for platform in platforms})

    def test_windows(self):
        self.made_up_build("windows-x86_64", "ZIP", "bin/spelld.exe", "bin/spelld-clangd.exe")
        self.expect(0, *MAKE_PACKAGES, "build", "dist")
        dist = self.root / "dist"
        wheel = self.wheel_for("win_amd64", dist)
        self.assertIn(f"spelld-{VERSION}.data/scripts/spelld.exe", wheel.namelist())
        manifest = manifest_of(dist / f"spelld-win32-x64-{VERSION}.tgz")
        self.assertEqual((manifest["os"], manifest["cpu"]), (["win32"], ["x64"]))
        with zipfile.ZipFile(dist / f"spelld-win32-x64-{VERSION}.vsix") as vsix:
            self.assertIn(b'TargetPlatform="win32-x64"', vsix.read("extension.vsixmanifest"))
            self.assertIn("extension/server/bin/spelld-clangd.exe", vsix.namelist())

    def test_macos_keeps_its_libraries_and_their_links(self):
        files = ["bin/spelld", "bin/spelld-clangd", "lib/spelld/libz.1.3.dylib"]
        self.made_up_build("macos-aarch64", "TGZ", *files)
        (self.root / "tree/lib/spelld/libz.1.dylib").symlink_to("libz.1.3.dylib")
        self.expect(0, *MAKE_PACKAGES, "build", "dist")
        dist, link, content = self.root / "dist", "lib/spelld/libz.1.dylib", files[2].encode()
        wheel = self.wheel_for("macosx_14_0_arm64", dist)
        self.assertEqual(wheel.read(f"spelld-{VERSION}.data/data/{link}"), content)
        with tarfile.open(dist / f"spelld-darwin-arm64-{VERSION}.tgz") as tarball:
            self.assertTrue(tarball.getmember(f"package/{link}").isfile())
        with zipfile.ZipFile(dist / f"spelld-darwin-arm64-{VERSION}.vsix") as vsix:
            self.assertEqual(vsix.read(f"extension/server/{link}"), content)

    def test_refuses_a_build_that_is_not_what_it_says(self):
        self.made_up_build("linux-x86_64", "TGZ", "bin/spelld")
        for platform, message in [
            ("linux-x86_64", "not a 64-bit Linux program"),
            ("windows-x86_64", "spelld.exe"),
            ("linux-riscv64", "no packages for 'linux-riscv64'"),
        ]:
            self.write("build/platform.txt", platform)
            self.assertIn(message, self.expect(1, *MAKE_PACKAGES, "build", "dist").stderr)
