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
        # The Linux file runs where glibc is at least as new as the builder's.
        os: [ubuntu-22.04, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python -m pip install --constraint constraints.txt uv
      - run: python scripts/single_file.py
      - run: dist/thirtyone-* simulate --seats hard,baseline --games 10
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: thirtyone-${{ matrix.os }}
          path: dist/thirtyone-*
