import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions, version

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from tests.packaging.installing import ROOT, UV, run

PLATFORMS = ["x86_64-apple-darwin", "aarch64-apple-darwin", "x86_64-pc-windows-msvc", "x86_64-unknown-linux-gnu"]


def normal(name):
    return re.sub(r"[-_.]+", "-", name).lower()


def imported_packages():
    for path in [*ROOT.glob("thirtyone_tui/**/*.py"), *ROOT.glob("protocol/thirtyone_protocol/*.py")]:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module.partition(".")[0]


def test_exactly_the_libraries_that_are_imported_are_declared_each_with_a_lower_bound():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    requirements = project["dependencies"]
    declared = {normal(each.partition(">=")[0]) for each in requirements if ">=" in each}
    libraries = (
        set(imported_packages()) - sys.stdlib_module_names - {"thirtyone_tui", "thirtyone_protocol", "_typeshed"}
    )
    distributions = packages_distributions()
    assert declared == {normal(distributions[library][0]) for library in libraries}


@pytest.mark.parametrize("library", ["textual", "zeroconf"])
def test_a_library_whose_internals_we_use_is_held_to_its_tested_series_without_the_constraints(library):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    [allowed] = [each.specifier for each in map(Requirement, project["dependencies"]) if each.name == library]
    tested = Version(version(library))
    assert (tested in allowed, f"{tested.major}.{tested.minor + 1}" in allowed) == (True, False)


@pytest.mark.slow
@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14", "3.15"])
@pytest.mark.parametrize("platform", PLATFORMS)
def test_the_pinned_versions_install_without_a_compiler(platform, python):
    wheels = ["--only-binary", ":all:", "--no-binary", "zeroconf"]  # it builds as plain Python
    machine = ["--python-platform", platform, "--python-version", python, "--python", sys.executable]
    wanted = ["pyproject.toml", "--constraint", "constraints.txt"]
    assert "numpy==" in run(*UV, "pip", "compile", *wanted, *wheels, *machine, cwd=ROOT)
