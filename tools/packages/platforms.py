"""The platforms of a release, and what each kind of package calls them."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Platform:
    name: str
    # Node's process.platform and process.arch.
    node_os: str
    node_cpu: str
    wheel_tags: tuple[str, ...]
    debian_architecture: str | None = None
    runs_on_alpine: bool = False

    @property
    def npm_name(self) -> str:
        return f"spelld-{self.node_os}-{self.node_cpu}"

    @property
    def vsce_targets(self) -> list[str]:
        systems = [self.node_os, "alpine"] if self.runs_on_alpine else [self.node_os]
        return [f"{system}-{self.node_cpu}" for system in systems]

    def for_this_machine_only(self) -> "Platform":
        """For Linux programs that need shared libraries. No release accepts these packages."""
        return replace(self, wheel_tags=(self.name.replace("-", "_"),), runs_on_alpine=False)

    def file_names(self, version: str) -> list[str]:
        archive = "zip" if self.node_os == "win32" else "tar.gz"
        names = [
            f"spelld-{version}-{self.name}.{archive}",
            f"spelld-{version}-py3-none-{'.'.join(self.wheel_tags)}.whl",
            npm_file_name(self.npm_name, version),
            *(vsix_file_name(target, version) for target in self.vsce_targets),
        ]
        if self.debian_architecture:
            names.append(f"spelld_{version}_{self.debian_architecture}.deb")
        return names


def npm_file_name(package: str, version: str) -> str:
    return f"{package}-{version}.tgz"


def vsix_file_name(target: str, version: str) -> str:
    return f"spelld-{target}-{version}.vsix"


def static_linux(machine: str, node_cpu: str, debian_architecture: str) -> Platform:
    systems = ("manylinux2014", "manylinux_2_17", "musllinux_1_1")
    tags = tuple(f"{system}_{machine}" for system in systems)
    name = f"linux-{machine}"
    return Platform(name, "linux", node_cpu, tags, debian_architecture, runs_on_alpine=True)


PLATFORMS = {
    platform.name: platform
    for platform in [
        static_linux("x86_64", "x64", "amd64"),
        static_linux("aarch64", "arm64", "arm64"),
        Platform("macos-x86_64", "darwin", "x64", ("macosx_11_0_x86_64",)),
        Platform("macos-aarch64", "darwin", "arm64", ("macosx_11_0_arm64",)),
        Platform("windows-x86_64", "win32", "x64", ("win_amd64",)),
    ]
}
