name: Single file

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # The files are not signed. Only the Linux one is tested, by tests/packaging/test_single_file.py.
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The Linux file runs where glibc is at least as new as the builder's, so it is built on an older Debian.
          - { os: ubuntu-latest, container: "python:3.13-bookworm" }
          - { os: macos-latest }
          - { os: macos-15-intel }
          - { os: windows-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.13"
      - run: python -m pip install --constraint constraints.txt uv
      - run: python scripts/single_file.py
      - run: file=(dist/thirtyone-*) && "${file[0]}" simulate --seats hard,baseline --games 10
        shell: bash
      - uses: actions/upload-artifact@v7
        with:
          name: thirtyone-${{ matrix.os }}
          path: dist/thirtyone-*
