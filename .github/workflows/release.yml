# A tag such as v1.2.3 makes a release. Started by hand, this does everything but publish.
# The logic is in ./dev; docs/building.md says what to set up once.
name: Release

on:
  push:
    tags: ['v[0-9]*']
  workflow_dispatch:

permissions:
  contents: read

concurrency: release-${{ github.ref }}

defaults:
  run:
    shell: bash

jobs:
  check:
    strategy:
      matrix:
        command: [.ci/run, ./dev check-release]
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      # The tests leave orphans to reap and make namespaces, and TSan turns address randomization off.
      options: --init --privileged
    steps:
      - &prepare-debian
        name: Install git, and own the workspace as it requires
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends bzip2 ca-certificates git
          chown root .
      - &checkout
        uses: actions/checkout@v5
        with:
          persist-credentials: false
      - &micromamba
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: ${{ matrix.command }}

  # Every platform gets Debian's dictionary, so that all give the same findings.
  dictionary:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - *prepare-debian
      - *checkout
      - run: ./dev dictionary build-dictionary
      - uses: actions/upload-artifact@v4
        with:
          name: dictionary
          path: build-dictionary
          if-no-files-found: error

  linux:
    strategy:
      matrix:
        platform: [linux-x86_64, linux-aarch64]
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - *prepare-debian
      - *checkout
      - *micromamba
      - run: ./dev package ${{ matrix.platform }}
      - &upload-packages
        uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.platform }}
          path: dist
          if-no-files-found: error

  macos:
    needs: dictionary
    strategy:
      matrix:
        include:
          - { platform: macos-x86_64, runner: macos-15-intel }
          - { platform: macos-aarch64, runner: macos-15 }
    runs-on: ${{ matrix.runner }}
    env: &dictionary-folder
      SPELLD_DICTIONARY: ${{ github.workspace }}/build-dictionary
    steps:
      - *checkout
      - *micromamba
      - &download-dictionary
        uses: actions/download-artifact@v5
        with:
          name: dictionary
          path: build-dictionary
      - run: ./dev test portable
      - run: ./dev package
      - *upload-packages

  windows:
    needs: dictionary
    strategy:
      matrix:
        platform: [windows-x86_64]
    runs-on: windows-2025
    env: *dictionary-folder
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - *checkout
      - &node
        uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
          # For Node.
          path-type: inherit
      - *download-dictionary
      - run: ./dev test portable
      - run: ./dev package
      - *upload-packages

  # On machines that have none of the build's libraries.
  try:
    needs: [linux, macos, windows]
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux-x86_64, runner: ubuntu-22.04 }
          - { platform: linux-aarch64, runner: ubuntu-22.04-arm }
          - { platform: macos-x86_64, runner: macos-15-intel }
          - { platform: macos-aarch64, runner: macos-15 }
          - { platform: windows-x86_64, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    steps:
      - *checkout
      - *node
      - uses: actions/setup-python@v6
        with:
          python-version: '3.13'
      - uses: actions/download-artifact@v5
        with:
          name: packages-${{ matrix.platform }}
          path: dist
      - run: ./dev test-packages dist
      - uses: actions/upload-artifact@v4
        with:
          name: packages-findings-${{ matrix.platform }}
          path: dist/findings-*.json
          if-no-files-found: error
      - uses: ./
        with:
          from: dist
          paths: LICENSE

  publish:
    if: github.event_name == 'push'
    needs: [check, try]
    runs-on: ubuntu-24.04
    environment: release
    permissions:
      contents: write
    steps:
      - *checkout
      - *node
      - *micromamba
      - uses: actions/download-artifact@v5
        with:
          pattern: packages-*
          merge-multiple: true
          path: dist
      - name: Take the main npm package, which every platform makes, from one of them
        uses: actions/download-artifact@v5
        with:
          name: packages-linux-x86_64
          path: dist
      - run: ./dev publish dist
        env:
          GH_TOKEN: ${{ github.token }}
          PYPI_TOKEN: ${{ secrets.PYPI_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
          VSCE_PAT: ${{ secrets.VSCE_PAT }}
