# shellcheck shell=bash disable=SC2154  # `toolchain` and `environments` come from provide.sh.
# Building and testing on Debian on x86-64 for other systems. These builds take the compiled tables
# from the release build, and the libraries' headers from this machine.

build_for_arm64() {
  prepare_to_borrow g++-aarch64-linux-gnu
  local archives=$environments/arm64-libraries
  [[ -d $archives ]] ||
    apt_unpack "$archives" arm64 llvm-22-dev libhunspell-dev libre2-dev libutf8proc-dev
  configure linux-aarch64 "-DSPELLD_ARCHIVES=$archives"
  cmake --build --preset linux-aarch64 --parallel "$(cores)" --target spelld spelld-clangd
}

test_arm64() {
  command_build
  build_for_arm64
  # Unpacked, because installing it would make the kernel hand programs to it.
  local qemu=$environments/qemu
  [[ -d $qemu ]] || apt_unpack "$qemu" amd64 qemu-user-static
  SPELLD_ARM64_BUILD=$PWD/build-linux-aarch64 SPELLD_QEMU=$qemu/usr/bin/qemu-aarch64-static \
    PYTHONPATH=tests/support python3 -B -m unittest discover -s tests/other_machines \
    -p test_arm64.py --verbose "$@"
}

test_windows() {
  prepare_to_borrow g++-mingw-w64-x86-64-posix wine wine64
  compile_everything windows
  export WINEPREFIX=$PWD/build-windows/wine WINEDEBUG=-all LC_ALL=C.UTF-8
  # Wine would offer to download these two, which spelld does not use.
  export WINEDLLOVERRIDES=mscoree,mshtml=
  # Set up now and kept running, because what a test starts would hold on to that test's output.
  mkdir -p "$WINEPREFIX"
  wineserver --persistent </dev/null &>/dev/null || true
  trap 'wineserver --kill' EXIT
  wine wineboot --init </dev/null &>build-windows/wineboot.log
  ctest --preset windows "$@"
}

test_libcxx() {
  prepare_to_borrow clang-22 libc++-22-dev libc++abi-22-dev
  compile_everything libcxx
  ctest --preset libcxx "$@"
}

# prepare_to_borrow APT_PACKAGE...
prepare_to_borrow() {
  provide_toolchain
  [[ $toolchain == apt && $(uname -m) == x86_64 ]] ||
    fail "building for another system needs Debian on x86-64, with the apt toolchain"
  apt_install "$@"
  build release --target spelld_spell
}

# Debian has no LLVM, Hunspell or RE2 for these presets, so only what needs none of them is linked.
compile_everything() {
  configure "$1"
  ninja -C "build-$1" -t targets all | sed -nE 's/^(.*\.(o|obj)): .*/\1/p' |
    xargs ninja -C "build-$1" -j "$(cores)" -k 0 spelld-clangd support_tests platform_tests
}
