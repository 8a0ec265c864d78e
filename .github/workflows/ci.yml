name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.12", "3.13", "3.14", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      # As a player would run them: CI=true insists on network namespaces, which only the job below may make.
      - run: CI='' python scripts/run.py test
        shell: bash

  oldest-libraries:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: |
          python -m pip install uv
          uv pip install --system --resolution lowest-direct --requirement pyproject.toml
          uv pip install --system --editable ".[dev]"  # keeps the versions that are there
          CI='' pytest --numprocesses=auto

  everything:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    container:
      image: python:3.11-bookworm
      options: --privileged
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0  # tests/compatibility installs the last release from the history
      - run: git config --global --add safe.directory "$PWD" && bash .ci/run
