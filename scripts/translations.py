"""Keeps the catalogues in step with the source.

python scripts/translations.py update [CODE ...]   bring every .po file up to date, and start one for each new CODE
python scripts/translations.py check               list what is missing, stale, fuzzy or mismatched
"""

import argparse
import ast
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

SOURCE = Path(__file__).resolve().parent.parent / "thirtyone_tui"
LOCALES = SOURCE / "i18n" / "locales"

# For each function: which of its arguments are the context, the message and its plural.
KEYWORDS: dict[str, tuple[int | None, tuple[int, ...]]] = {
    "_": (None, (0,)),
    "N_": (None, (0,)),
    "ngettext": (None, (0, 1)),
    "pgettext": (0, (1,)),
    "npgettext": (0, (1, 2)),
    "Template": (None, (1,)),
    "PluralTemplate": (None, (1, 2)),
}
_MILLIONS = "n != 0 && n % 1000000 == 0 ? 1 : 2"
_PERCENT_FIELD = re.compile(r"%(?:\(\w+\))?[sr]")


def extract(source: Path) -> tuple[Catalog, list[str]]:
    """Every message, and what is wrong with the calls that hold them.

    It reads syntax trees, because Babel's own scanner loses a message that is nested in another's values.
    """
    template, faults = Catalog(project="thirtyone"), []
    for path in sorted(source.rglob("*.py")):
        place = path.relative_to(source).as_posix()
        calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            if isinstance(call.func, ast.Name) and call.func.id in KEYWORDS:
                faults += [f"{place}:{call.lineno}: {fault}" for fault in _add(template, call.func.id, call, place)]
    return template, faults


def _add(template: Catalog, function: str, call: ast.Call, place: str) -> Iterator[str]:
    context_at, texts_at = KEYWORDS[function]
    if any(isinstance(argument, ast.JoinedStr | ast.BinOp | ast.IfExp) for argument in call.args[: texts_at[-1] + 1]):
        yield "a message must be one literal, with named placeholders"
    literals = {at: node.value for at, node in enumerate(call.args) if isinstance(node, ast.Constant)}
    if not all(at in literals for at in texts_at):
        return  # a constant that N_ has marked elsewhere
    texts = tuple(str(literals[at]) for at in texts_at)
    context = None if context_at is None else str(literals.get(context_at))
    if (earlier := template.get(texts[0], context)) and _forms(earlier.id) != texts:
        yield f"{texts[0]!r} is used with two different plurals, or with and without one"
    message = template.add(texts if texts[1:] else texts[0], locations=[(place, 0)], context=context)
    message.flags.discard("python-format")  # Babel takes any per cent sign for one
    given = {keyword.arg for keyword in call.keywords} | ({"count"} if texts[1:] else set())
    if given and None not in given and function != "PluralTemplate":  # with none, it is filled in later
        for name in sorted({name for text in texts for name, *_format in _brace_fields(text)} - given):
            yield f"no value is given for {{{name}}}"


def update(template: Catalog, path: Path) -> None:
    """Brings a catalogue in step with the source: new messages come in untranslated, and unused ones go."""
    catalogue = _read(path) if path.exists() else _new(path.stem)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    catalogue.header_comment = "# See 'Adding a language' in docs/contributing.md."
    with path.open("wb") as file:
        write_po(file, catalogue, width=120, ignore_obsolete=True, no_location=True)


def _new(code: str) -> Catalog:
    """An empty catalogue, without the plural form for whole millions that the Romance languages have."""
    catalogue = Catalog(locale=code, project="thirtyone", fuzzy=False)
    if _MILLIONS in catalogue.plural_expr:
        forms = f"nplurals=2; plural={catalogue.plural_expr.replace(_MILLIONS, '1')};"
        catalogue.mime_headers = [("Plural-Forms", forms)]
    return catalogue


def check(template: Catalog, path: Path) -> Iterator[str]:
    catalogue = _read(path)
    for wanted in filter(lambda message: message.id, template):
        found = catalogue.get(wanted.id, wanted.context)
        if fault := _fault(wanted, found, catalogue.num_plurals):
            yield f"{path.name}: {fault}: {_forms(wanted.id)[0]!r}"
    for message in catalogue:
        if message.id and template.get(message.id, message.context) is None:
            yield f"{path.name}: stale: {_forms(message.id)[0]!r}"


def _fault(wanted: Message, found: Message | None, plural_forms: int) -> str:
    if found is None or not all(_forms(found.string)):
        return "missing"
    english, translated = _forms(wanted.id), _forms(found.string)
    if _forms(found.id) != english:
        return "stale"
    if found.fuzzy:
        return "fuzzy"
    if len(translated) != (plural_forms if wanted.pluralizable else 1):
        return "mismatched plural forms"
    fields = {field for text in english for field in _fields(text)}
    optional = {field for field in fields if wanted.pluralizable and field[0] == "count"}  # "one hand" for "1 hand"
    try:
        if not all(fields - optional <= _fields(text) <= fields for text in translated):
            return "mismatched placeholders"
    except ValueError:
        return "mismatched braces"
    if " words: " in (wanted.context or "") and len(translated[0].split()) != len(english[0].split()):
        return "mismatched number of words"
    return ""


def _fields(text: str) -> set[tuple[str, ...]]:
    return _brace_fields(text) | {(field,) for field in _PERCENT_FIELD.findall(text)}


def _brace_fields(text: str) -> set[tuple[str, ...]]:
    parts = Formatter().parse(text)
    return {(name, spec or "", conversion or "") for _text, name, spec, conversion in parts if name is not None}


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def _read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("job", choices=("update", "check"))
    parser.add_argument("codes", nargs="*", metavar="CODE")
    arguments = parser.parse_args()
    template, faults = extract(SOURCE)
    for path in sorted({*LOCALES.glob("*.po"), *(LOCALES / f"{code}.po" for code in arguments.codes)}):
        if arguments.job == "update":
            update(template, path)
        else:
            faults += check(template, path)
    print(*faults, f"{len(template)} messages, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
