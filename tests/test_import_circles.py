"""import-linter keeps packages in layers. This keeps the files within them from importing each other."""

from graphlib import CycleError, TopologicalSorter

import grimp


def circles(package):
    """grimp counts imports inside functions and under TYPE_CHECKING too."""
    graph = grimp.build_graph(package, cache_dir=None)
    imports = {module: sorted(graph.find_modules_directly_imported_by(module)) for module in sorted(graph.modules)}
    found = []
    while True:
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as error:
            circle = error.args[1][::-1]
            found.append(" -> ".join(module.removeprefix(f"{package}.") for module in circle))
            imports[circle[0]].remove(circle[1])
        else:
            return found


def test_no_two_files_import_each_other_however_indirectly():
    found = circles("thirtyone_tui")
    assert not found, "\n".join(["These files import each other:", *found])


def test_a_circle_through_a_function_and_a_type_hint_counts(tmp_path, monkeypatch):
    sources = {
        "__init__": "",
        "a": "from circular import b",
        "b": "def late():\n    import circular.c",
        "c": "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    from circular import a",
    }
    (tmp_path / "circular").mkdir()
    for name, source in sources.items():
        (tmp_path / "circular" / f"{name}.py").write_text(source, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    assert circles("circular") == ["a -> b -> c -> a"]
