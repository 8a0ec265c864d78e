"""One word means one thing, so that a search for a class's name finds one class."""

import ast
from collections import defaultdict
from pathlib import Path

import thirtyone_protocol
import thirtyone_tui


def defined_twice(*packages):
    """Each public class name that more than one module defines, with those modules."""
    homes = defaultdict(list)
    for package in packages:
        for path in sorted(package.rglob("*.py")):
            for node in ast.parse(path.read_bytes()).body:
                if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                    homes[node.name].append(path.relative_to(package.parent).as_posix())
    return {name: paths for name, paths in homes.items() if len(paths) > 1}


def test_no_public_class_name_is_defined_twice():
    assert defined_twice(Path(thirtyone_tui.__file__).parent, Path(thirtyone_protocol.__file__).parent) == {}


def test_a_name_in_two_packages_counts_unless_it_is_private(tmp_path):
    for package in ("a", "b"):
        (tmp_path / package).mkdir()
        source = f"class Card: ...\nclass _Row: ...\nclass Only{package}: ..."
        (tmp_path / package / "cards.py").write_text(source, encoding="utf-8")
    assert defined_twice(tmp_path / "a", tmp_path / "b") == {"Card": ["a/cards.py", "b/cards.py"]}
