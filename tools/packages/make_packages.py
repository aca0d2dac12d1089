"""Makes every package of one CMake build folder, beside any that the output folder has already."""

import argparse
import shutil
import struct
import subprocess
import sys
import tempfile
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from checksums import write_checksums
from members import members_of
from npm_packages import write_main_package, write_platform_package
from platforms import PLATFORMS, Platform, vsix_file_name
from project import SOURCE
from python_package import write_python_package

PT_INTERP = 3


def make_packages(build: Path, output: Path) -> None:
    name = (build / "platform.txt").read_text(encoding="utf-8").strip()
    version = (build / "version.txt").read_text(encoding="utf-8").strip()
    if name not in PLATFORMS:
        raise ValueError(f"there are no packages for '{name}', only for {', '.join(PLATFORMS)}")
    platform = PLATFORMS[name]
    output.mkdir(parents=True, exist_ok=True)

    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        stage = Path(scratch, "server")
        run("cmake", "--install", build, "--strip", "--component", "server", "--prefix", stage)
        server = members_of(stage)
        if platform.node_os == "linux" and any(map(needs_loader, (stage / "bin").iterdir())):
            print("The programs are not static: these packages are for this machine only.")
            platform = platform.for_this_machine_only()
        jobs: list[Future[object]] = [
            pool.submit(write_archives, build, Path(scratch, "cpack"), output),
            pool.submit(write_extensions, output, version, platform, stage),
            pool.submit(write_python_package, output, version, platform, server),
            pool.submit(write_platform_package, output, version, platform, server),
            pool.submit(write_main_package, output, version),
        ]
        for job in jobs:
            job.result()

    if missing := [name for name in platform.file_names(version) if not (output / name).is_file()]:
        raise ValueError(f"these packages were not made: {', '.join(missing)}")
    packages = sorted(output.glob("spelld[-_]*"))
    write_checksums(output, [path.name for path in packages])
    for path in packages:
        print(f"{path.stat().st_size / 1e6:5.1f} MB  {path}")


def write_archives(build: Path, scratch: Path, output: Path) -> None:
    run("cpack", "--config", build / "CPackConfig.cmake", "-B", scratch)
    for path in scratch.glob("spelld[-_]*"):
        shutil.copyfile(path, output / path.name)


def write_extensions(output: Path, version: str, platform: Platform, stage: Path) -> None:
    script = SOURCE / "editors/vscode/scripts/package.mjs"
    for target in platform.vsce_targets:
        run("node", script, stage, target, output / vsix_file_name(target, version))


def needs_loader(program: Path) -> bool:
    """Whether a 64-bit little-endian ELF program is linked dynamically."""
    content = program.read_bytes()
    if not content.startswith(b"\x7fELF\x02\x01"):
        raise ValueError(f"{program.name} is not a 64-bit Linux program")
    (table,) = struct.unpack_from("<Q", content, 32)
    size, count = struct.unpack_from("<HH", content, 54)
    kinds = (struct.unpack_from("<I", content, table + size * index)[0] for index in range(count))
    return PT_INTERP in kinds


def run(*command: str | Path) -> None:
    done = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    if done.returncode:
        raise ValueError(f"{command[0]} failed:\n{done.stdout.decode(errors='replace')}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    try:
        make_packages(arguments.build.resolve(), arguments.output)
    except (OSError, ValueError) as error:
        sys.exit(f"make_packages: {error}")


if __name__ == "__main__":
    main()
