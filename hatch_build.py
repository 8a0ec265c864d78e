"""Compiles each language's catalogue into the wheel, so that an installed thirtyone never has to."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import polib
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

LOCALES = "thirtyone_tui/i18n/locales"


class CompileCatalogues(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._output = TemporaryDirectory()
        if version == "editable":  # a checkout compiles its own
            return
        for source in Path(self.root, LOCALES).glob("*.po"):
            compiled = Path(self._output.name, f"{source.stem}.mo")
            polib.pofile(str(source)).save_as_mofile(str(compiled))
            build_data["force_include"][str(compiled)] = f"{LOCALES}/{compiled.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._output.cleanup()
