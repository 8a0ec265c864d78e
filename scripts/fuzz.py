"""Feeds our parsers with atheris: `python scripts/fuzz.py [PARSER ...] [--seconds N]`, after `pip install atheris`.

A parser may refuse its input in the way that it documents. Anything else is a finding, and its input is kept.
"""

import argparse
import io
import json
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["thirtyone_protocol", "thirtyone_tui"]):
    import msgspec

    from thirtyone_protocol import ProtocolError, ReplyDecoder, RequestDecoder, encode
    from thirtyone_tui.errors import BadInputError
    from thirtyone_tui.host.journal.format import DamageError, Keys, Mark, encode_step, read_steps
    from thirtyone_tui.host.saved_evenings import replay
    from thirtyone_tui.host.table.state.setup import Setup
    from thirtyone_tui.records.reading import parse_record
    from thirtyone_tui.records.replaying import outcome
    from thirtyone_tui.rules import PRESETS, preset, rulebook
    from thirtyone_tui.rules.files import parse_rules, rules_file

ROOT = Path(__file__).parents[1]


def codec(data: bytes) -> None:
    for decoder in (RequestDecoder, ReplyDecoder):
        for stream in (data, len(data).to_bytes(4, "big") + data):
            with suppress(ProtocolError):
                for message in decoder().feed(stream):
                    encode(message)


def journal(data: bytes) -> None:
    """Reads the data as a journal twice: as it is, and with correct checksums, so that its entries are reached."""
    mended, mark = b"", Mark()
    for line in data.split(b"\n")[1:-1]:
        written, mark = encode_step(msgspec.Raw(line[9:]), mark)  # type: ignore[arg-type]
        mended += written
    for content in (data, mended):
        steps = (step for step, _ in read_steps(io.BytesIO(content)))
        with suppress(DamageError):
            past = (entry for step in steps if not isinstance(step, Keys) for entry in step)
            table = replay(Setup("Fuzz", preset("scat")), random.Random(0), past)
            table.open(0)
            table.deadline()


def record(data: bytes) -> None:
    with suppress(BadInputError):
        json.dumps(outcome(parse_record(data)))


def rules(data: bytes) -> None:
    with suppress(BadInputError):
        rulebook(parse_rules(data), 4)


def _frames() -> list[bytes]:
    vectors = (json.loads(path.read_bytes()) for path in (ROOT / "protocol" / "vectors").glob("*.json"))
    return [bytes.fromhex(vector["frame"])[4:] for each in vectors for vector in each]


PARSERS: dict[str, tuple[Callable[[bytes], None], Callable[[], list[bytes]]]] = {
    "codec": (codec, _frames),
    "journal": (journal, lambda: [path.read_bytes() for path in ROOT.glob("tests/samples/*.journal")]),
    "record": (record, lambda: [path.read_bytes() for path in ROOT.glob("tests/records/cases/*.toml")]),
    "rules": (rules, lambda: [rules_file(preset(name)).encode() for name in PRESETS]),
}


def fuzz(name: str, seconds: int, corpus: Path) -> None:
    """Fuzzes one parser. It never returns, because libFuzzer ends the process."""
    target, seeds = PARSERS[name]
    for number, seed in enumerate(seeds()):
        (corpus / str(number)).write_bytes(seed)
    flags = f"-max_total_time={seconds}", "-timeout=20", "-verbosity=0", "-print_final_stats=1"
    atheris.Setup([sys.argv[0], *flags, f"-artifact_prefix={tempfile.gettempdir()}/{name}-", str(corpus)], target)
    atheris.Fuzz()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parsers", nargs="*", metavar="PARSER", help=f"of {', '.join(PARSERS)}; by default all")
    parser.add_argument("--seconds", type=int, default=120, help="for each")
    parser.add_argument("--corpus", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if unknown := set(arguments.parsers) - set(PARSERS):
        parser.error(f"no parser is called {unknown.pop()}")
    if arguments.corpus:
        fuzz(arguments.parsers[0], arguments.seconds, arguments.corpus)
    failures = 0
    for name in arguments.parsers or PARSERS:
        with tempfile.TemporaryDirectory() as corpus:
            command = [sys.executable, __file__, name, f"--seconds={arguments.seconds}", f"--corpus={corpus}"]
            failed = subprocess.run(command, check=False).returncode != 0
        print(f"{name}: {'FOUND SOMETHING' if failed else 'nothing found'}", flush=True)
        failures += failed
    return min(failures, 1)


if __name__ == "__main__":
    sys.exit(main())
