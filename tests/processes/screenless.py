"""thirtyone as a process without a screen, whose lines can be waited for."""

import re
import subprocess
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from tests.processes.launching import THIRTYONE, environment

_PATIENCE_SECONDS = 120


class Screenless:
    def __init__(
        self, arguments: Sequence[str], home: Path, namespace: Sequence[str] = (), program: Sequence[str] = THIRTYONE
    ) -> None:
        """In a `namespace` it uses every interface there. Otherwise it keeps to loopback."""
        settings = environment(home, "" if namespace else "127.0.0.1") | {"PYTHONIOENCODING": "utf-8"}
        self.lines: list[tuple[float, str]] = []
        """Each with the `time.monotonic` at which it came."""
        self.process = subprocess.Popen(
            [*namespace, *program, *arguments],
            env=settings,
            stdin=subprocess.PIPE if "--plain" in arguments else subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self._waited, self._ended = 0, False
        self._news = threading.Condition()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    @property
    def output(self) -> str:
        return "".join(line for _, line in self.lines)

    def says(self, text: str) -> float:
        """Waits for the text, in a line after the last one waited for. Returns when it came."""
        self.matches(re.escape(text))
        return self.lines[self._waited - 1][0]

    def matches(self, pattern: str) -> re.Match[str]:
        """Waits for the pattern, in a line after the last one waited for."""

        def first() -> tuple[int, re.Match[str]] | None:
            numbered = enumerate(self.lines[self._waited :], self._waited + 1)
            return next(((after, found) for after, (_, line) in numbered if (found := re.search(pattern, line))), None)

        with self._news:
            self._news.wait_for(lambda: self._ended or first(), _PATIENCE_SECONDS)
            if (hit := first()) is None:
                raise TimeoutError(f"No {pattern!r} in:\n{self.output}")
            self._waited, found = hit
            return found

    def types(self, line: str) -> None:
        """Answers a program that was started with `--plain`."""
        assert self.process.stdin is not None
        print(line, file=self.process.stdin, flush=True)

    def exit_code(self) -> int:
        code = self.process.wait(_PATIENCE_SECONDS)
        self._reader.join()
        if self.process.stdin:
            self.process.stdin.close()
        return code

    def kill(self) -> None:
        self.process.kill()
        self.exit_code()

    def _read(self) -> None:
        assert self.process.stdout is not None
        with self.process.stdout as lines:
            for line in lines:
                with self._news:
                    self.lines.append((time.monotonic(), line))
                    self._news.notify_all()
        with self._news:
            self._ended = True
            self._news.notify_all()
