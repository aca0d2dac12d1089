"""Publishes a folder that holds every platform's packages. After a failure it can run again."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from checksums import CHECKSUMS, digest_of, write_checksums
from platforms import PLATFORMS, npm_file_name
from project import source_version

# What each platform's program found in one text. `./dev test-packages` writes them.
FINDINGS = [f"findings-{name}.json" for name in PLATFORMS]


def publish(folder: Path) -> None:
    version = source_version()
    tag = f"v{version}"
    if (ref := os.environ.get("GITHUB_REF", "")) != f"refs/tags/{tag}":
        raise ValueError(f"version {version} needs the tag {tag}, but GITHUB_REF is '{ref}'")
    names = complete_set(folder, version)
    require_same_findings(folder)
    checksums = write_checksums(folder, names)
    release_on_github(tag, [folder / name for name in names], checksums)

    for registry, secret, upload in [
        ("PyPI", "PYPI_TOKEN", upload_wheels),
        ("npm", "NPM_TOKEN", upload_npm_packages),
        ("the Visual Studio Marketplace", "VSCE_PAT", upload_extensions),
    ]:
        if os.environ.get(secret):
            upload(folder, version)
        else:
            print(f"Leaving out {registry}: {secret} is not set.", flush=True)


def complete_set(folder: Path, version: str) -> list[str]:
    packages = {name for platform in PLATFORMS.values() for name in platform.file_names(version)}
    packages.add(npm_file_name("spelld", version))
    expected = packages | set(FINDINGS)
    present = {path.name for path in folder.iterdir()} - {CHECKSUMS}
    problems = [f"missing: {name}" for name in sorted(expected - present)]
    problems += [f"unexpected: {name}" for name in sorted(present - expected)]
    problems += [f"empty: {name}" for name in sorted(present) if not (folder / name).stat().st_size]
    if problems:
        raise ValueError("\n  ".join([f"{folder} is not a whole release", *problems]))
    return sorted(packages)


def require_same_findings(folder: Path) -> None:
    first, *others = FINDINGS
    for name in others:
        if (folder / name).read_bytes() != (folder / first).read_bytes():
            raise ValueError(f"all platforms must give the same findings: compare {first}, {name}")


def release_on_github(tag: str, packages: list[Path], checksums: Path) -> None:
    released = answer_of("gh", "release", "download", tag, "--pattern", CHECKSUMS, "--output", "-")
    if released is None:
        options = ["--verify-tag", "--generate-notes", "--title", f"spelld {tag[1:]}"]
        run("gh", "release", "create", tag, *options, *packages, checksums)
    elif released != checksums.read_text(encoding="utf-8").strip():
        raise ValueError(f"{tag} is already released, with other files; release a new version")


def upload_wheels(folder: Path, version: str) -> None:
    login = {"TWINE_USERNAME": "__token__", "TWINE_PASSWORD": os.environ["PYPI_TOKEN"]}
    wheels = sorted(folder.glob(f"spelld-{version}-*.whl"))
    run("twine", "upload", "--non-interactive", "--skip-existing", *wheels, **login)


def upload_npm_packages(folder: Path, version: str) -> None:
    registry = answer_of("npm", "config", "get", "registry")
    if not registry:
        raise ValueError("npm names no registry")
    with tempfile.TemporaryDirectory() as scratch:
        # npm expands the variable, so the token is in no file and on no command line.
        settings = Path(scratch, "npmrc")
        place = registry.partition(":")[2].rstrip("/")
        settings.write_text(f"registry={registry}\n{place}/:_authToken=${{NPM_TOKEN}}\n", "utf-8")
        # The main package is last, so that nobody can install it before its programs.
        for name in [*(platform.npm_name for platform in PLATFORMS.values()), "spelld"]:
            path = folder / npm_file_name(name, version)
            published = answer_of("npm", "view", f"{name}@{version}", "dist.shasum")
            if published != digest_of(path, "sha1"):
                run("npm", "publish", "--userconfig", settings, "--access", "public", path)


def upload_extensions(folder: Path, version: str) -> None:
    extensions = sorted(folder.glob(f"spelld-*-{version}.vsix"))
    run("vsce", "publish", "--skip-duplicate", "--packagePath", *extensions)


def run(*command: str | Path, **variables: str) -> None:
    if subprocess.run(command, env=os.environ | variables, check=False).returncode:
        raise ValueError(f"`{command[0]} {command[1]}` failed; run this again to do the rest")


def answer_of(*command: str) -> str | None:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    return None if done.returncode else done.stdout.strip()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    try:
        # npm would take a relative path for the name of a repository.
        publish(parser.parse_args().folder.resolve())
    except (OSError, ValueError) as error:
        sys.exit(f"publish: {error}")


if __name__ == "__main__":
    main()
